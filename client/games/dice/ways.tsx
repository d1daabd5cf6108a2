import type { JSX } from 'preact';
import { SIDES } from '../../../shared/games/dice/rules.js';
import { t } from '../../text/index.js';
import { Die } from './die.js';

const FACES = Array.from({ length: SIDES }, (_, index) => index + 1);

/** All 36 ways in which two dice fall, with those that count picked out. */
export function Ways({ sums }: { sums: number[] }): JSX.Element {
  const heading = (face: number, scope: 'col' | 'row'): JSX.Element => (
    <th key={face} scope={scope}>
      <Die face={face} />
      <span class="visually-hidden">{face}</span>
    </th>
  );
  return (
    <table class="dice-ways" aria-label={t('dice.table')}>
      <tbody>
        <tr>
          <td>+</td>
          {FACES.map((face) => heading(face, 'col'))}
        </tr>
        {FACES.map((first) => (
          <tr key={first}>
            {heading(first, 'row')}
            {FACES.map((second) => first + second).map((sum) => (
              <td key={sum}>{sums.includes(sum) ? <mark>{sum}</mark> : sum}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
