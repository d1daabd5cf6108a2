import { createInterface } from 'node:readline';
import type { Random } from '../../shared/random.js';

export interface Terminal {
  say: (line: string) => void;
  /** Asks until `read` can read the line. Null when the input has ended. */
  ask: <T>(prompt: string, read: (line: string) => T | null, hint: string) => Promise<T | null>;
  close: () => void;
}

export type TerminalGame = (
  terminal: Terminal,
  random: Random,
  file?: string,
) => Promise<void> | void;

/** Input is opened at the first question, so a game that asks none leaves it alone. */
export function openTerminal(input: NodeJS.ReadStream, output: NodeJS.WriteStream): Terminal {
  let lines: AsyncIterator<string, undefined> | undefined;
  const say = (line: string): void => void output.write(`${line}\n`);
  return {
    say,
    async ask(prompt, read, hint) {
      lines ??= createInterface({ input, crlfDelay: Infinity })[Symbol.asyncIterator]();
      for (;;) {
        output.write(prompt);
        const { value: line } = await lines.next();
        // A terminal echoes the Enter key, and a pipe does not.
        if (line === undefined || !input.isTTY) say('');
        if (line === undefined) return null;
        const value = read(line);
        if (value !== null) return value;
        say(hint);
      }
    },
    close() {
      if (lines) input.destroy();
    },
  };
}
