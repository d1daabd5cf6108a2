import type { ComponentChild, JSX } from 'preact';
import type { Board, RoundRow, TeamRow } from '../../shared/protocol/views.js';
import { Avatar, hueOf } from '../ui/avatar.js';
import { hue } from '../ui/hue.js';
import { Icon } from '../ui/icon.js';
import { leadingTeams, placesShown } from '../ui/leaders.js';
import { percent } from '../ui/meter.js';
import { Name } from '../ui/name.js';
import { formatPoints } from '../ui/standings.js';
import { Team, teamName } from '../ui/team.js';
import { Pack } from './pack.js';
import './lanes.css';

/** The front half of a class of thirty. */
const MOST_LANES = 15;

interface Lane extends Pick<RoundRow, 'rank' | 'points' | 'progress'> {
  key: string;
  label: ComponentChild;
  runner: ComponentChild;
  colour: string;
  finished?: boolean;
  /** Neither its rank nor its points are shown. */
  trails?: boolean;
}

const isRanked = ({ points, trails }: Lane): boolean => points > 0 && !trails;

function playerLane(row: RoundRow): Lane {
  const { id } = row;
  return {
    ...row,
    key: id,
    label: <Name of={row} />,
    runner: <Avatar id={id} />,
    colour: hueOf(id),
  };
}

function teamLane({ team, ...row }: TeamRow): Lane {
  const runner = <Team short team={team} />;
  return { ...row, key: String(team), label: teamName(team), runner, colour: hue(team) };
}

/** Those who have not scored are level, so how far they have come decides who is in front. */
function inFront(a: Pick<Lane, 'rank' | 'progress'>, b: typeof a): number {
  return a.rank - b.rank || b.progress - a.progress;
}

/** Teams behind the leaders keep their lanes, but run level, unranked and in a fixed order. */
function teamLanes(teams: TeamRow[]): Lane[] {
  const leading = leadingTeams(teams);
  const others = teams.filter((team) => !leading.includes(team)).sort((a, b) => a.team - b.team);
  const mean = (of: 'points' | 'progress'): number =>
    others.reduce((sum, team) => sum + team[of] / others.length, 0);
  const level = { points: mean('points'), progress: mean('progress'), trails: true };
  return [
    ...leading.map(teamLane).sort(inFront),
    ...others.map((team) => ({ ...teamLane(team), ...level })),
  ];
}

/** Elements keep one order and are moved by their style, so that they glide when ranks change. */
function steady<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...items].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

interface Props {
  board: Board;
  /** At the host's pace everybody is equally far along, so points set the runners apart. */
  byPoints: boolean;
}

export function Lanes({ board: { top, teams, playerCount }, byPoints }: Props): JSX.Element {
  const rows = [...top].sort(inFront);
  // Where all are equally far along, a lane without points would name a pupil beside a mistake.
  const contenders = byPoints ? rows.filter(({ points }) => points > 0) : rows;
  const leading = Math.min(MOST_LANES, placesShown(playerCount), contenders.length);
  const lanes = teams ? teamLanes(teams) : rows.slice(0, leading).map(playerLane);
  const best = Math.max(1, ...lanes.map(({ points }) => points));
  const place = ({ points, progress }: Pick<Lane, 'points' | 'progress'>): string =>
    percent(byPoints ? (0.9 * points) / best : progress);

  return (
    <div class="lanes" style={{ '--lanes': lanes.length }}>
      <ul class="plain">
        {steady(lanes, ({ key }) => key).map((lane) => (
          <li
            key={lane.key}
            class="lane"
            style={{
              transform: `translateY(${percent(lanes.indexOf(lane))})`,
              '--trail': lane.colour,
            }}
          >
            <div class="lane-label">
              <b class="display">{isRanked(lane) && lane.rank}</b>
              {lane.label}
            </div>
            <div class="track" aria-hidden="true">
              <div style={{ width: place(lane) }}>{lane.runner}</div>
            </div>
            <b>
              {isRanked(lane) && formatPoints(lane.points)} {lane.finished && <Icon name="flag" />}
            </b>
          </li>
        ))}
      </ul>
      {!teams && playerCount > leading && (
        <Pack
          rows={steady(rows.slice(leading), ({ id }) => id)}
          count={playerCount - leading}
          place={place}
          named={!byPoints}
        />
      )}
    </div>
  );
}
