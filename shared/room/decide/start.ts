import type { Game } from '../../games/game.js';
import { games, isGameName, type GameName } from '../../games/list.js';
import { MAX_HOMEWORK_DAYS, MAX_ROUNDS } from '../../protocol/limits.js';
import type { Command, RoundOptions } from '../../protocol/messages.js';
import { parse } from '../../protocol/parse.js';
import { ok, refuse, type Result } from '../../protocol/refusal.js';
import type { Quiz } from '../../quiz/schema.js';
import type { Context } from '../context.js';
import type { RoomEvent } from '../events.js';
import { runningRound, type Room } from '../state.js';
import { wrongPhase, type Decision } from './decision.js';
import { openStep } from './pace.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** What a round is made from, where its settings are not enough: a quiz, or earlier questions. */
export type Source = Quiz | { game: GameName; puzzle: unknown };

function readGame(
  start: Command<'start'>,
): Result<{ name: GameName; game: Game; settings: unknown }> {
  const name = start.game;
  if (!isGameName(name)) {
    return refuse('invalid', `There is no such game. Choose ${Object.keys(games).join(', ')}.`);
  }
  if (start.from) {
    return start.settings === undefined
      ? ok({ name, game: games[name], settings: null })
      : refuse('invalid', 'Questions from an earlier round take no settings.');
  }
  const settings = parse(games[name].settings, start.settings ?? {});
  return settings.ok ? ok({ name, game: games[name], settings: settings.value }) : settings;
}

/** The quiz that has to be fetched before this round can be dealt, if any. */
export function quizNeededBy(start: Command<'start'>): string | undefined {
  const chosen = readGame(start);
  return chosen.ok ? chosen.value.game.quizOf?.(chosen.value.settings) : undefined;
}

function optionsOf(start: Command<'start'>): RoundOptions {
  const {
    seconds,
    stepSeconds,
    countdown,
    closesAt,
    pace,
    puzzles,
    reveal,
    board,
    tieBreak,
    lock,
  } = start;
  const ends = closesAt ? 'host' : start.ends;
  return {
    seconds,
    stepSeconds,
    countdown,
    ends,
    closesAt,
    pace,
    puzzles,
    reveal,
    board,
    tieBreak,
    lock,
  };
}

function clash(game: Game, options: RoundOptions, date: number): string | null {
  if (options.pace === 'host') {
    if (!game.steps) return 'This game has no steps, so the host cannot set its pace.';
    if (options.puzzles === 'each') return "At the host's pace everybody has the same question.";
    if (options.reveal === 'end') return "At the host's pace each answer is shown at its reveal.";
    if (options.closesAt) return "Homework is done at the players' own pace.";
  } else if (options.stepSeconds) {
    return "A time limit for each step needs the host's pace.";
  }
  if (!options.closesAt) return null;
  const days = (Date.parse(options.closesAt) - date) / DAY_MS;
  return days > MAX_HOMEWORK_DAYS
    ? `Homework stays open for at most ${MAX_HOMEWORK_DAYS} days.`
    : null;
}

export function decideStart(
  room: Room,
  start: Command<'start'>,
  context: Context,
  source?: Source,
): Decision {
  if (runningRound(room)) return wrongPhase(room);
  if (room.rounds.length >= MAX_ROUNDS) {
    return refuse('invalid', `A room holds at most ${MAX_ROUNDS} rounds. Open a new room.`);
  }
  const chosen = readGame(start);
  if (!chosen.ok) return chosen;
  const { name, game, settings } = chosen.value;
  const options = optionsOf(start);
  const clashing = clash(game, options, context.date);
  if (clashing) return refuse('invalid', clashing);
  if (options.closesAt && Date.parse(options.closesAt) <= context.date) {
    return refuse('invalid', 'The closing date has already passed.', 'date-passed');
  }
  const [earlier, quiz] = source && 'puzzle' in source ? [source] : [undefined, source];
  if (start.from && earlier?.game !== name) {
    return refuse('invalid', `You have no such questions in an earlier round of ${name}.`);
  }
  if (game.quizOf && !source)
    return refuse('invalid', 'That quiz is not in your library.', 'no-quiz');

  const puzzle = earlier ? earlier.puzzle : game.deal(settings, context.random, quiz);
  if (options.puzzles === 'each' && !game.vary?.(puzzle, context.random)) {
    return refuse('invalid', 'With these settings everybody gets the same puzzle.');
  }
  const date = new Date(context.date).toISOString();
  const events: RoomEvent[] = [{ type: 'started', game: name, puzzle, options, date }];
  if (options.lock) events.push({ type: 'locked', locked: true });
  if (options.pace === 'host') events.push(openStep({ game, puzzle, options }, 0));
  return ok(events);
}
