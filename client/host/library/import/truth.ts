import type { Imported } from '../../../../shared/quiz/imported.js';
import { t } from '../../../text/index.js';

/** GIFT and Moodle mark a question as true or false, and the server words the options in English. */
export function withTruthTranslated(imported: Imported): Imported {
  if (imported.format !== 'gift' && imported.format !== 'moodle') return imported;
  const questions = imported.quiz.questions.map((question) => {
    if (question.kind !== 'choice') return question;
    if (question.options.map(({ text }) => text).join() !== 'True,False') return question;
    const options = question.options.map((option, index) => ({
      ...option,
      text: t(index === 0 ? 'import.true' : 'import.false'),
    }));
    return { ...question, options };
  });
  return { ...imported, quiz: { ...imported.quiz, questions } };
}
