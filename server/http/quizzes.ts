import { Router } from 'express';
import { z } from 'zod';
import { parse } from '../../shared/protocol/parse.js';
import { MAX_SEARCH_CHARACTERS } from '../../shared/quiz/limits.js';
import { quizSchema } from '../../shared/quiz/schema.js';
import { QuizFiles } from '../quizzes/files.js';
import { STARTERS } from '../quizzes/starters/list.js';
import type { Services } from '../services.js';
import { teacherOf } from './access.js';
import { bodyOf } from './body.js';
import { HttpError, orThrow } from './errors.js';
import { imageRoutes } from './images.js';
import { quizFileRoutes } from './quiz-files.js';
import { found, quizOf, sendWithQuiz } from './quiz-transfer.js';

const versioned = z.strictObject({
  version: z.coerce.number('Give the version that you read.').pipe(z.int32()),
});

const searched = z.strictObject({
  search: z.string().max(MAX_SEARCH_CHARACTERS).trim().default(''),
});

const copySchema = z.strictObject({
  teacherId: z
    .string()
    .regex(/^[\w-]+$/, 'There is no such teacher.')
    .optional(),
  title: quizSchema.shape.title.optional(),
});

export function quizRoutes(services: Services): Router {
  const { store, clock } = services;
  const { quizzes } = store;
  const files = new QuizFiles();
  return Router()
    .use(imageRoutes(services), quizFileRoutes(services, files))
    .post('/api/quizzes', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      const quiz = await quizOf(files, request, response);
      response.status(201).json({ id: await quizzes.create(teacherId, quiz, clock.date()) });
    })
    .get('/api/quizzes', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      const { search } = orThrow(parse(searched, request.query));
      await quizzes.giveStarters(teacherId, STARTERS, clock.date());
      response.json({ quizzes: await quizzes.search(teacherId, search) });
    })
    .get('/api/quizzes/:id', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      sendWithQuiz(response, found(await quizzes.get(teacherId, request.params.id)));
    })
    .put('/api/quizzes/:id', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      const { id } = request.params;
      found(await quizzes.versionOf(teacherId, id));
      const { version } = orThrow(parse(versioned, request.query));
      const quiz = await quizOf(files, request, response);
      if (!(await quizzes.update(teacherId, { id, version, quiz }, clock.date()))) {
        throw new HttpError(409, 'changed', 'This quiz was saved elsewhere after you read it.', {
          version: found(await quizzes.versionOf(teacherId, id)),
        });
      }
      response.json({ id, version: version + 1 });
    })
    .delete('/api/quizzes/:id', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      found(await quizzes.setDeleted(teacherId, request.params.id, clock.date()));
      response.status(204).end();
    })
    .post('/api/quizzes/:id/restore', async (request, response) => {
      found(await quizzes.setDeleted(await teacherOf(services, request), request.params.id, null));
      response.status(204).end();
    })
    .post('/api/quizzes/:id/copies', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      const to = { teacherId, ...(await bodyOf(copySchema, request, response)) };
      if (!(await quizzes.hasTeacher(to.teacherId))) {
        throw new HttpError(404, 'no-teacher', 'There is no such teacher.');
      }
      const id = found(await quizzes.copy(teacherId, request.params.id, to, clock.date()));
      response.status(201).json({ id });
    });
}
