/** What the library's routes answer. */
import type { Quiz } from './schema.js';

export interface QuizListing {
  id: string;
  title: string;
  /** How many it has. */
  questions: number;
  savedAt: string;
}

export interface SavedQuiz {
  id: string;
  /** Rises with each save. */
  version: number;
  quiz: Quiz;
}
