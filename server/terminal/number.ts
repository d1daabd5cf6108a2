import { GuessingGame } from '../../shared/exercises/guessing-game.js';
import { MAX_UPPER, MIN_UPPER } from '../../shared/games/number/rules.js';
import { readWhole } from '../../shared/typed-number.js';
import type { Terminal, TerminalGame } from './terminal.js';

function readUpper(line: string): number | null {
  const upper = readWhole(line);
  return upper !== null && upper >= MIN_UPPER && upper <= MAX_UPPER ? upper : null;
}

function readYesOrNo(line: string): boolean | null {
  if (/^y(es)?$/i.test(line.trim())) return true;
  return /^no?$/i.test(line.trim()) ? false : null;
}

/** False when the input ends before the number is found. */
async function hunt({ ask, say }: Terminal, game: GuessingGame): Promise<boolean> {
  const prompt = `Guess a number from 1 to ${game.getUpper()}: `;
  for (;;) {
    const guess = await ask(prompt, readWhole, 'Type a whole number.');
    if (guess === null) return false;
    const answer = game.makeAGuess(guess);
    if (answer === 0) return true;
    say(`${guess} is too ${answer === 1 ? 'high' : 'low'}.`);
  }
}

export const playNumber: TerminalGame = async (terminal, random) => {
  const { ask, say } = terminal;
  const hint = `Type a whole number from ${MIN_UPPER} to ${MAX_UPPER}.`;
  let again: boolean | null = true;
  while (again) {
    const upper = await ask('What is the highest number I may hide? ', readUpper, hint);
    if (upper === null) return;
    const game = new GuessingGame(upper, random);
    if (!(await hunt(terminal, game))) return;
    const tries = game.getTries();
    say(
      tries === 1
        ? 'Correct at the first try! Just 1 guess!'
        : `Correct! You took ${tries} guesses.`,
    );
    again = await ask('Play again? (Y/N) ', readYesOrNo, 'Type Y or N.');
  }
  if (again === false) say('Goodbye!');
};
