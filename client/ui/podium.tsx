import type { JSX } from 'preact';
import { formatPoints, type Entry } from './standings.js';
import './podium.css';

const PLACES = [1, 2, 3];
const MOST_ON_A_BLOCK = 4;

export const onPodium = ({ rank, points }: Entry): boolean => points > 0 && PLACES.includes(rank);

/** The first three places. Those who share a rank share its block. */
export function Podium({ entries }: { entries: Entry[] }): JSX.Element | null {
  const placed = entries.filter(onPodium);
  if (placed.length === 0) return null;
  return (
    <ol class="podium plain">
      {PLACES.map((place) => {
        const here = placed.filter(({ rank }) => rank === place);
        if (!here[0]) return null;
        return (
          <li key={place} class={`place-${place} ${here.length > 1 ? 'shared' : ''}`}>
            {here.slice(0, MOST_ON_A_BLOCK).map(({ key, who }) => (
              <p key={key}>{who}</p>
            ))}
            {here.length > MOST_ON_A_BLOCK && <p>…</p>}
            <div>
              <b class="display">{place}</b>
              {formatPoints(here[0].points)}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
