/** Moodle XML. */
import { unescape } from 'node:querystring';
import type { Question } from '../../../shared/quiz/schema.js';
import { embedded } from './image.js';
import { promptOf, textOf, typedAnswer, type Formatted } from './moodle-text.js';
import { around, numberIn } from './ranges.js';
import {
  BadQuestion,
  trueOrFalse,
  unplayable,
  type Entry,
  type Report,
  type Source,
} from './source.js';
import { childOf, childrenOf, elementsIn, type XmlElement } from './xml.js';

const SUBTYPES: Partial<Record<string, string>> = { jpg: 'jpeg', svg: 'svg+xml' };

export function isMoodle(text: string): boolean {
  return /^\s*</.test(text) && /<(quiz[\s>]|question\s+type)/.test(text);
}

const valueOf = (parent: XmlElement | undefined, name: string): string =>
  childOf(parent, name)?.text.trim() ?? '';

const wordsOf = (element: XmlElement | undefined): string =>
  element?.children.length === 0 ? element.text.trim() : valueOf(element, 'text');

const formatted = (element: XmlElement | undefined): Formatted => ({
  text: wordsOf(element),
  format: element?.attributes.format ?? 'auto',
});

/** In percent. Moodle 1.9 wrote it as an element, out of 1. */
const creditOf = (answer: XmlElement): number =>
  answer.attributes.fraction === undefined
    ? Number(valueOf(answer, 'fraction')) * 100
    : Number(answer.attributes.fraction.replace(',', '.'));

const isRight = (answer: XmlElement): boolean => creditOf(answer) > 99.9;

function dataUrl(name: string, base64: string): string {
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  return `data:image/${SUBTYPES[extension] ?? extension};base64,${base64}`;
}

function readPrompt(question: XmlElement, report: Report): ReturnType<typeof promptOf> {
  const element = childOf(question, 'questiontext');
  const { prompt, image } = promptOf(formatted(element), report, (src) => {
    const name = unescape(src.slice(src.lastIndexOf('/') + 1).replace(/\?.*/s, ''));
    const file = childrenOf(element, 'file').find(({ attributes }) => attributes.name === name);
    return file ? dataUrl(name, file.text) : src;
  });
  // Moodle 1.9 kept the image beside the text.
  const [name, base64] = [valueOf(question, 'image'), valueOf(question, 'image_base64')];
  const beside = { src: base64 ? dataUrl(name, base64) : name, alt: '' };
  return { prompt, image: image ?? embedded(beside, report) };
}

function readQuestion(question: XmlElement, report: Report): Question {
  if (!question.closed) throw new BadQuestion('The question has no closing tag.');
  const { type = '' } = question.attributes;
  const answers = childrenOf(question, 'answer');
  const right = answers.filter(isRight);
  const shown = (element?: XmlElement): string => textOf(formatted(element), report);
  const common = (): Pick<Question, 'prompt' | 'image' | 'explanation'> => ({
    ...readPrompt(question, report),
    explanation: shown(childOf(question, 'generalfeedback')),
  });

  switch (type) {
    case 'multichoice':
    case 'multichoiceset':
    case 'oumultiresponse': {
      const multi = type !== 'multichoice' || /^(false|0)$/i.test(valueOf(question, 'single'));
      const options = answers.map((answer) => ({
        text: shown(answer),
        correct: multi ? creditOf(answer) > 0 : isRight(answer),
      }));
      return { kind: multi ? 'multi' : 'choice', ...common(), options };
    }
    case 'truefalse': {
      const [answer] = right;
      if (!answer) throw new BadQuestion('Neither true nor false is marked as right.');
      // Old exports name the two in the site's language, with true first.
      const word = wordsOf(answer).toLowerCase();
      const truth = word === 'true' || (word !== 'false' && answer === answers[0]);
      return { kind: 'choice', ...common(), options: trueOrFalse(truth) };
    }
    case 'shortanswer': {
      if (valueOf(question, 'usecase') === '1') report('Letter case does not count here.');
      const accept = right.map((answer) => typedAnswer(wordsOf(answer), report));
      return { kind: 'text', ...common(), accept };
    }
    case 'numerical': {
      const accept = right.map((answer) =>
        around(numberIn(wordsOf(answer)), numberIn(valueOf(answer, 'tolerance') || '0')),
      );
      return { kind: 'number', ...common(), accept };
    }
    case 'ordering':
      return { kind: 'order', ...common(), items: answers.map(shown) };
    default:
      throw unplayable(type);
  }
}

function* questionsIn(xml: string): Generator<Entry> {
  let count = 0;
  for (const question of elementsIn(xml, 'question')) {
    if (question.attributes.type === 'category') continue;
    yield { where: `question ${++count}`, read: (report) => readQuestion(question, report) };
  }
}

export function readMoodle(xml: string): Source {
  return { format: 'moodle', entries: questionsIn(xml) };
}
