import type { Quiz } from '../../shared/quiz/schema.js';
import type { Database } from './database.js';

export class QuizStore {
  constructor(readonly database: Database) {}

  /** A teacher's quiz for a round in one of their rooms, its images as addresses, not data. */
  lend(teacherId: string, quizId: string, roomId: string): Promise<Quiz | undefined> {
    return Promise.reject(new Error(`No library yet for ${teacherId}, ${quizId}, ${roomId}`));
  }
}
