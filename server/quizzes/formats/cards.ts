/** Quizlet's export: a term, a separator and a definition on each line, with no quoting. */
import { badEntry, linesOf, quote, BadFile, type Entry, type Source } from './source.js';

/** Whether most lines are two texts with a tab between them. */
export function areCards(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const cards = lines.filter((line) => line.trim().split(/\t+/).length === 2);
  return cards.length * 2 >= lines.length && cards.length > 0;
}

function* cardsIn(text: string, separator: string, swap: boolean): Generator<Entry> {
  for (const { line, text: whole } of linesOf(text)) {
    const card = whole.trim();
    if (card === '' || card === separator) continue;
    const where = `line ${line}`;
    const at = card.indexOf(separator);
    if (at === -1) {
      const name = separator === '\t' ? 'tab' : quote(separator);
      yield badEntry(where, `${quote(card)} has no ${name} between a term and a definition.`);
      continue;
    }
    const term = card.slice(0, at).trim();
    const definition = card.slice(at + separator.length).trim();
    const [prompt, answer] = swap ? [term, definition] : [definition, term];
    yield { where, read: () => ({ kind: 'text', prompt, accept: [answer] }) };
  }
}

export function readCards(text: string, separator: string, swap: boolean): Source {
  if (!text.includes(separator)) {
    throw new BadFile('separator', `The separator ${quote(separator)} is nowhere in the text.`);
  }
  return { format: 'cards', entries: cardsIn(text, separator, swap) };
}
