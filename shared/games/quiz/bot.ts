import { between, pick, shuffled } from '../../random.js';
import { stepsBot } from '../steps/bot.js';
import type { AskedQuestion } from './game.js';

/** A player's view holds no clue to a teacher's answers, so every bot guesses. */
export const quizBot = stepsBot<AskedQuestion>(5000, ({ kind, options = [] }, _skill, random) => {
  const ids = options.map(({ id }) => id);
  switch (kind) {
    case 'choice':
      return pick(ids, random);
    case 'multi': {
      const sure = pick(ids, random);
      return ids.filter((id) => id === sure || random() < 0.4);
    }
    case 'order':
      return shuffled(ids, random);
    case 'number':
      return String(between(0, 20, random));
    case 'text':
      return pick(['?', '??'], random);
  }
});
