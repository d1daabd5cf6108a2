/** The whole catalogue, for the host page and the screen. */
import { account } from './account.js';
import { host } from './host.js';
import { library } from './library.js';
import pupil from './pupil.js';
import { reports } from './reports.js';
import { screen } from './screen.js';
import { settings } from './settings.js';

export default { ...pupil, ...screen, ...settings, ...host, ...library, ...reports, ...account };
