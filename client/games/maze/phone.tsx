import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { MazeTypes } from '../../../shared/games/maze/game.js';
import { beside, DIRECTIONS, exitsFrom, isExit, isOpen } from '../../../shared/games/maze/grid.js';
import { UNSEEN, type Direction, type Grid } from '../../../shared/games/maze/grid.js';
import { sayRefusal, t } from '../../text/index.js';
import { announce } from '../../ui/announce.js';
import { useFocus } from '../../ui/use-focus.js';
import { Verdict } from '../../ui/verdict.js';
import type { ControlsProps, GamePhone } from '../game.js';
import { cellsWhere, joined, MazeDrawing } from './drawing.js';
import { MazeReviewed } from './heat.js';
import { Runner, type Sight } from './runner.js';
import { Pad, useArrowKeys, useSwipes, WAYS } from './steering.js';

const ZOOM_SIDES = [15, 21, 29, 39];
/** A screen reader is told where a run stops, not of every cell on the way. */
const SETTLED_MS = 150;

function whereabouts({ grid, at }: Sight): string {
  const open = DIRECTIONS.filter((way) => isOpen(grid, beside(at, way)));
  const ways = open.map((way) => t(`maze.${WAYS[way]}`)).join(', ');
  return t('maze.at', { row: at.row + 1, column: at.column + 1, ways });
}

/** Under fog the view starts close and draws back as more is seen, which keeps the cells large. */
function sideFor(grid: Grid): number | undefined {
  const seen = cellsWhere(grid, (cell) => cell !== UNSEEN);
  const reach = Math.max(...seen.map(({ row, column }) => Math.max(row, column)));
  return ZOOM_SIDES.find((side) => reach < side - 1);
}

function Walked({ sight }: { sight: Sight }): JSX.Element {
  const side = useMemo(() => sideFor(sight.grid), [sight.grid]);
  return (
    <MazeDrawing side={side} grid={sight.grid} runner={sight.at} label={whereabouts(sight)}>
      <path class="maze-trail" d={joined(sight.trail)} />
    </MazeDrawing>
  );
}

function Running({ runner, shown }: { runner: Runner; shown: MazeTypes['shown'] }): JSX.Element {
  const sight = runner.sight.value;
  const { steps, bumps, refusal } = sight;
  const step = (direction: Direction): void => runner.step(direction);

  /** Runs straight on until there is a wall ahead or a choice to make. */
  function dash(direction: Direction): void {
    for (let before = -1; runner.sight.value.steps > before;) {
      before = runner.sight.value.steps;
      step(direction);
      const { grid, at } = runner.sight.value;
      if (exitsFrom(grid, at).length > 2 || !isOpen(grid, beside(at, direction))) return;
    }
  }

  useArrowKeys(step);
  useEffect(() => {
    const told = bumps > 0 ? `${t('maze.wall')} ${whereabouts(sight)}` : whereabouts(sight);
    const timer = setTimeout(() => announce(told), SETTLED_MS);
    return () => clearTimeout(timer);
  }, [steps, bumps > 0]);

  return (
    <div class="maze-run">
      <div class="row apart">
        <h1>{t('maze.task')}</h1>
        <p class="row">
          <span class="chip">{t('maze.steps', { count: steps })}</span>
          {shown.shortest !== null && (
            <span class="chip good">{t('maze.shortest', { count: shown.shortest })}</span>
          )}
        </p>
      </div>
      <div
        ref={useFocus<HTMLDivElement>()}
        class={bumps > 0 ? 'maze-board bumped' : 'maze-board'}
        role="application"
        aria-label={t('maze.board', { rows: shown.rows, columns: shown.columns })}
        tabIndex={-1}
        {...useSwipes(dash)}
      >
        <Walked sight={sight} />
      </div>
      <Pad steer={step} />
      {refusal ? (
        <p class="note bad" role="alert">
          {sayRefusal(refusal)}
        </p>
      ) : (
        <p class="centred muted small">{t('maze.steer')}</p>
      )}
    </div>
  );
}

function Over({ sight }: { sight: Sight }): JSX.Element {
  const escaped = isExit(sight.grid, sight.at);
  const headline = t(escaped ? 'maze.escaped' : 'maze.inside', { count: sight.steps });
  useEffect(() => announce(headline), [headline]);
  return (
    <div class="maze-over stack">
      <Verdict tone={escaped ? 'good' : 'warn'} icon="flag" headline={headline} />
      <Walked sight={sight} />
    </div>
  );
}

function Controls({ shown, play, finished, player }: ControlsProps<MazeTypes>): JSX.Element {
  const [runner] = useState(() => new Runner(shown, play, player));
  useEffect(() => runner.follow(play), [play]);
  useLayoutEffect(() => () => runner.stop(), []);
  return finished ? <Over sight={runner.sight.value} /> : <Running runner={runner} shown={shown} />;
}

export default { Controls, Review: MazeReviewed } satisfies GamePhone<MazeTypes>;
