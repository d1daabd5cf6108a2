export type { Connection, Ending, Host, Player, Status } from './types.js';
