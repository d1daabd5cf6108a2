/** Aiken: a prompt, options lettered from A, and a line such as `ANSWER: B`. */
import { markRight, readKey } from './key.js';
import { badEntry, BadQuestion, linesOf, quote, type Entry, type Source } from './source.js';

const OPTION = /^\(?([a-z])[.)](.*)$/i;
/** Text copied from a chat has asterisks for bold. */
const ANSWER = /^\*{0,2}(?:correct )?ans(?:wer)?\*{0,2}\s?[:：]\*{0,2}(.*?)\*{0,2}$/i;
const EXPLANATION = /^\*{0,2}(?:explanation|feedback)\*{0,2}\s?[:：]\*{0,2}(.*)$/i;

interface Block {
  line: number;
  prompt: string;
  options: string[];
}

export function isAiken(text: string): boolean {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.some((line) => ANSWER.test(line)) && lines.some((line) => placeOf(line) === 0);
}

/** Each line that holds something, with what the next such line says. */
function* filledLines(
  source: string,
): Generator<{ line: number; text: string; afterGap: boolean; next: string }> {
  let held: { line: number; text: string; afterGap: boolean } | undefined;
  for (const { line, text } of linesOf(source)) {
    if (text === '') continue;
    if (held) yield { ...held, next: text.trim() };
    held = { line, text, afterGap: line - 1 !== held?.line };
  }
  if (held) yield { ...held, next: '' };
}

/** The place of an option's letter in the alphabet, or -1 for any other line. */
function placeOf(text: string): number {
  const letter = OPTION.exec(text)?.[1];
  return letter ? parseInt(letter, 36) - 10 : -1;
}

function answered({ prompt, options }: Block, key: string, line: number, next: string): Entry {
  return {
    where: `line ${line}`,
    read() {
      const texts = Array.from(options, (text: string | undefined) => text ?? '');
      const { letter, text, number } = readKey(key, texts);
      const right = letter ?? text ?? number;
      if (!right) throw new BadQuestion(`The answer ${quote(key)} is none of the options.`);
      const kind = letter && letter.length > 1 ? 'multi' : 'choice';
      const explanation = EXPLANATION.exec(next)?.[1]?.trim();
      return { kind, prompt, options: markRight(texts, right), explanation };
    },
  };
}

function unanswered({ line, prompt, options }: Block, noticedAt: number): Entry {
  if (options.length === 0) return badEntry(`line ${line}`, `${quote(prompt)} has no options.`);
  return badEntry(`line ${noticedAt}`, `The question from line ${line} has no ANSWER line.`);
}

function* blocksIn(source: string): Generator<Entry> {
  let block: Block | undefined;
  let inCode = false;
  let afterKey = false;
  for (const { line, text: indented, afterGap, next } of filledLines(source)) {
    const text = indented.trim();
    const key = ANSWER.exec(text)?.[1];
    const isExplanation = afterKey && EXPLANATION.test(text);
    afterKey = key !== undefined;
    if (isExplanation) continue;
    const place = placeOf(text);
    const count = block?.options.length ?? 0;
    // A prompt may itself open like an option, as "E. coli is…" does.
    const isOption = block
      ? place >= count && placeOf(next) !== 0 && (count > 0 || place === 0)
      : place === 0 && (placeOf(next) > 0 || ANSWER.test(next));

    if (key !== undefined) {
      yield block
        ? answered(block, key.trim(), line, next)
        : badEntry(`line ${line}`, 'This answer has no question before it.');
      block = undefined;
    } else if (isOption && block) {
      block.options[place] = OPTION.exec(text)?.[2]?.trim() ?? '';
    } else if (isOption) {
      yield badEntry(`line ${line}`, 'This option has no question before it.');
    } else if (block && count === 0 && (!afterGap || inCode || text.startsWith('```'))) {
      block.prompt += `${afterGap ? '\n\n' : '\n'}${indented}`;
    } else if (block && count > 0 && place < 0 && (placeOf(next) === count || ANSWER.test(next))) {
      block.options.push(`${block.options.pop() ?? ''} ${text}`);
    } else {
      if (block) yield unanswered(block, line);
      block = { line, prompt: text, options: [] };
      inCode = false;
    }
    if (text.startsWith('```')) inCode = !inCode;
  }
  if (block) yield unanswered(block, block.line);
}

export function readAiken(text: string): Source {
  return { format: 'aiken', entries: blocksIn(text) };
}
