import { ClassStore } from './classes.js';
import type { Database } from './database.js';
import { migrate } from './migrate.js';
import { NodeStore } from './nodes.js';
import { QuizStore } from './quizzes.js';
import { RoomStore } from './rooms.js';
import { TeacherStore } from './teachers.js';

/** All that a server keeps. */
export interface Store extends Pick<Database, 'limiter' | 'close'> {
  rooms: RoomStore;
  nodes: NodeStore;
  teachers: TeacherStore;
  quizzes: QuizStore;
  classes: ClassStore;
}

export async function openStore(database: Database): Promise<Store> {
  try {
    await migrate(database.sql);
  } catch (error) {
    await database.close();
    throw error;
  }
  return {
    rooms: new RoomStore(database),
    nodes: new NodeStore(database),
    teachers: new TeacherStore(database),
    quizzes: new QuizStore(database),
    classes: new ClassStore(database),
    limiter: (name, limit) => database.limiter(name, limit),
    close: () => database.close(),
  };
}
