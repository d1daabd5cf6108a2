/** Turns HTML into the text that the pages show: plain, but for code and `$…$` maths. */
import { Parser } from 'htmlparser2';
import type { Image } from './image.js';
import { texOf, type Formula } from './mathml.js';
import { BadQuestion, type Report } from './source.js';

const MAX_DEPTH = 200;
const BLOCK = /^(p|div|h[1-6]|ul|ol|li|dl|dt|dd|table|tr|blockquote|hr|figure|section)$/;
const MEDIA = /^(audio|video|iframe|object|embed|svg)$/;
const UNSEEN = /^(script|style|head|xml)$/;
const MATHS =
  /\\\(((?:(?!\\\()[^]){1,2000}?)\\\)|\\\[((?:(?!\\\[)[^]){1,2000}?)\\\]|\$\$([^$]+)\$\$/g;

const LEVEL = '0123456789+-−=()n';
const SHIFTED = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' };

/** Marks the edge of a block: however many meet, they make one line break. */
const EDGE = '\0';

interface Open extends Formula {
  items: number;
}

/** Moodle's `\(…\)`, `\[…\]` and `$$…$$` as `$…$`, outside code. */
export function withDollarMaths(text: string): string {
  const dollars = (_: string, round?: string, square?: string, doubled?: string): string =>
    `$${(round ?? square ?? doubled ?? '').trim().replaceAll('\n', ' ')}$`;
  // A digit straight after the closing dollar would make a price of it.
  const converted = (part: string): string =>
    part.replace(/(\\[)\]])(?=\d)/g, '$1 ').replace(MATHS, dollars);
  return text
    .split(/(```[^]*?```|`[^`\n]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : converted(part)))
    .join('');
}

/** Dropping the tag would turn 10² into 102. */
function shifted(name: 'sup' | 'sub', text: string): string {
  if (/^(st|nd|rd|th|e|er|re|o|a)$/.test(text) && name === 'sup') return text;
  const signs = Array.from(text, (sign) => SHIFTED[name][LEVEL.indexOf(sign)]);
  if (signs.every(Boolean)) return signs.join('');
  return (name === 'sup' ? '^' : '_') + (text.length > 1 ? `(${text})` : text);
}

function rendered({ name, text }: Open, parent: Open, inCode: boolean): string {
  if (name === 'br') return '\n';
  if (UNSEEN.test(name) || MEDIA.test(name)) return '';
  if (inCode) return BLOCK.test(name) ? `${text}\n` : text;
  if (name === 'sup' || name === 'sub') return shifted(name, text.trim());
  if (name === 'td' || name === 'th') {
    return (parent.items++ > 0 ? ' | ' : '') + text.replaceAll(EDGE, ' ').trim();
  }
  if (name === 'li') {
    const mark = parent.name === 'ol' ? `${++parent.items}.` : '•';
    return `${EDGE}${mark} ${joinBlocks(text)}${EDGE}`;
  }
  if (name !== 'pre' && name !== 'code') return BLOCK.test(name) ? EDGE + text + EDGE : text;
  if (text.trim() === '') return '';
  if (name === 'code' && !text.includes('\n')) return `\`${text}\``;
  return `${EDGE}\`\`\`\n${text.replace(/^\n+/, '').trimEnd()}\n\`\`\`${EDGE}`;
}

/** No-break spaces at the start of a line stay: they are how code is indented outside `<pre>`. */
function joinBlocks(text: string): string {
  const blocks = text.split(EDGE).map((block) => block.trimEnd().replace(/^[ \n]+/, ''));
  return blocks.filter(Boolean).join('\n').trim();
}

export function fromHtml(html: string, report: Report): { text: string; images: Image[] } {
  const images: Image[] = [];
  const root: Open = { name: '', attributes: {}, text: '', parts: [], items: 0 };
  const open: Open[] = [];
  const inCode = (): boolean => open.some(({ name }) => name === 'pre' || name === 'code');
  new Parser({
    onopentag(name, attributes) {
      const { src = '', alt = '' } = attributes;
      if (open.length >= MAX_DEPTH) throw new BadQuestion('The HTML is nested too deeply.');
      if (name === 'img') images.push({ src, alt });
      if (MEDIA.test(name)) report(`Media in the tag <${name}> was left out.`);
      open.push({ name, attributes, text: '', parts: [], items: 0 });
    },
    ontext(text) {
      const spaced = inCode() ? text : text.replace(/[ \t\n]+/g, ' ');
      (open.at(-1) ?? root).text += spaced;
    },
    onclosetag() {
      const element = open.pop();
      const parent = open.at(-1) ?? root;
      if (!element) return;
      if (open.some(({ name }) => name === 'math')) parent.parts.push(texOf(element, report));
      else if (element.name === 'math') parent.text += texOf(element, report);
      else parent.text += rendered(element, parent, inCode());
    },
  }).end(html);
  return { text: joinBlocks(root.text).replaceAll('\u00a0', ' '), images };
}
