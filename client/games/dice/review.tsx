import type { JSX } from 'preact';
import type { DiceResult } from '../../../shared/games/dice/debrief.js';
import type { DiceTypes } from '../../../shared/games/dice/game.js';
import { ALL_WAYS, percentOf } from '../../../shared/games/dice/rules.js';
import { t } from '../../text/index.js';
import type { ReviewProps } from '../game.js';
import { Curve } from './curve.js';
import { spelled } from './die.js';

export const NARROW_CURVE = 560;

export function exactLevel(ways: number): { percent: number; label: string } {
  const percent = percentOf(ways, ALL_WAYS);
  return { percent, label: t('dice.exactly', { percent }) };
}

export function Figures({ result, exact }: { result: DiceResult; exact?: number }): JSX.Element {
  const figures = [
    { name: t('dice.predicted'), percent: result.prediction },
    { name: t('dice.rolled'), percent: result.percent },
    ...(exact === undefined ? [] : [{ name: t('dice.exact'), percent: exact }]),
  ];
  return (
    <dl class="dice-figures">
      {figures.map(({ name, percent }) => (
        <div key={name} class="card">
          <dt class="muted">{name}</dt>
          <dd class="display">{t('dice.percent', { percent })}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One player's prediction and rolls beside the exact probability. */
export function DiceReviewed({ review }: ReviewProps<DiceTypes>): JSX.Element {
  const { sums, ways, result, curve } = review;
  const level = exactLevel(ways);
  return (
    <div class="dice-review">
      <div class="stack">
        {result && <Figures result={result} exact={level.percent} />}
        {!result && <p class="note warn">{t('dice.noPrediction')}</p>}
        <p class="note">
          {t('dice.ways', { count: ways, sums: spelled(sums), percent: level.percent })}
        </p>
      </div>
      <Curve curve={curve} level={level} width={NARROW_CURVE} />
    </div>
  );
}
