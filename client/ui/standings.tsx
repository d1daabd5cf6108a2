import type { ComponentChild, JSX } from 'preact';
import type { Row, TeamRow } from '../../shared/protocol/views.js';
import { formatNumber } from '../text/index.js';
import { Avatar } from './avatar.js';
import { Name } from './name.js';
import { Team } from './team.js';
import './standings.css';

/** A player or a team, as lists and podiums show it. */
export interface Entry {
  key: string;
  rank: number;
  points: number;
  who: ComponentChild;
}

export function playerEntry(row: Row): Entry {
  const who = [<Avatar id={row.id} />, <Name of={row} />];
  return { key: row.id, rank: row.rank, points: row.points, who };
}

export const teamKey = (team: number): string => `team ${team}`;

export function teamEntry({ team, rank, points }: TeamRow): Entry {
  return { key: teamKey(team), rank, points, who: <Team team={team} /> };
}

/** A team's mean is shown to one decimal place. */
export const formatPoints = (points: number): string => formatNumber(Math.round(points * 10) / 10);

interface Props {
  title: string;
  entries: Entry[];
  /** The key of the reader's own entry. */
  own?: string;
}

export function Standings({ title, entries, own }: Props): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section class="standings card">
      <h2>{title}</h2>
      <ol class="plain">
        {entries.map(({ key, rank, points, who }) => (
          <li key={key} aria-current={key === own}>
            <b class="display">{rank}</b>
            {who}
            <b>{formatPoints(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
