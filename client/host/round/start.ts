import type { GameSetup } from '../../games/game.js';
import type { Options, Start } from '../choices.js';

/** Which options have a say in this round. The others stay as chosen, for a round that they suit. */
export function applicable(
  { suits }: GameSetup,
  options: Options,
  isHomework: boolean,
): Record<keyof Options, boolean> {
  const pace = suits.pace && !isHomework;
  const isLed = pace && options.pace === 'host';
  return {
    pace,
    stepSeconds: isLed,
    seconds: !isHomework,
    puzzles: suits.puzzles && !isLed,
    reveal: suits.reveal && !isLed,
    board: true,
    tieBreak: true,
    ends: !isHomework && !isLed,
    countdown: !isHomework,
    lock: !isHomework,
  };
}

/** `due` is the closing date of homework, in the teacher's own time zone. */
export function startOf(
  round: Pick<Start, 'game' | 'settings'>,
  setup: GameSetup,
  options: Options,
  due: string | null,
): Start {
  const applies = applicable(setup, options, due !== null);
  const chosen = Object.entries(options).filter(([name]) => applies[name as keyof Options]);
  const homework = due !== null && { closesAt: new Date(due).toISOString(), countdown: 0 };
  return { type: 'start', ...round, ...Object.fromEntries(chosen), ...homework };
}
