/**
 * The log of these events is a room's truth. They record outcomes, not requests, so replay never
 * judges again. They are stored: a change to one that exists needs a new `LOG_FORMAT`.
 */
import type { Judgement, Remark } from '../games/game.js';
import type { GameName } from '../games/list.js';
import type { ExtraTime, Naming, RoundOptions } from '../protocol/messages.js';

export const LOG_FORMAT = 1;

export interface Opened {
  type: 'opened';
  id: string;
  code: string;
  title: string;
  maxPlayers: number;
  screenKeyHash: string;
}

export type SettingEvent =
  | { type: 'locked'; locked: boolean }
  | { type: 'namingSet'; naming: Naming }
  | { type: 'addressSet'; address: string }
  | { type: 'screenKeySet'; hash: string }
  | { type: 'shown'; slide: number; playing: boolean; player?: string }
  | { type: 'commanded'; id: string }
  | { type: 'ticked' }
  | { type: 'closed' };

export type SeatEvent =
  | {
      type: 'seated';
      player: string;
      name: string;
      secretHash: string;
      bot: boolean;
      team: number | null;
    }
  | { type: 'renamed'; player: string; name: string }
  | { type: 'kicked'; player: string }
  | { type: 'left'; player: string }
  | { type: 'transferOffered'; player: string; codeHash: string; until: number }
  | { type: 'transferred'; player: string; secretHash: string }
  | { type: 'extraTimeSet'; player: string; factor: ExtraTime }
  | { type: 'teamsSet'; count: number; teams: Record<string, number> }
  | { type: 'assigned'; player: string; team: number };

export type RoundEvent =
  | { type: 'began' }
  | { type: 'dealt'; player: string; puzzle: unknown }
  | ({ type: 'moved'; player: string; move: unknown } & Judgement)
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'extended'; ms: number; player?: string }
  | { type: 'overtime'; of: 'round' | 'step' }
  | { type: 'stepOpened'; step: number; limitMs: number | null }
  | { type: 'revealed' }
  | { type: 'ended' };

export interface Started {
  type: 'started';
  game: GameName;
  puzzle: unknown;
  options: RoundOptions;
  date: string;
}

export type MendEvent =
  | { type: 'voided'; round: number; step?: number; voided: boolean }
  | {
      type: 'accepted';
      round: number;
      step: number;
      key: unknown;
      changes: (Remark & { player: string })[];
    };

export type RoomEvent = SettingEvent | SeatEvent | Started | RoundEvent | MendEvent;

/** An event with the room's time, which passes only while a server holds the room. */
export interface Entry<E = RoomEvent> {
  at: number;
  event: E;
}

export type Log = [Entry<Opened>, ...Entry[]];
