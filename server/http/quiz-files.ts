import { Router, type Request } from 'express';
import { z } from 'zod';
import { parse } from '../../shared/protocol/parse.js';
import type { Exported } from '../../shared/quiz/imported.js';
import type { QuizFiles } from '../quizzes/files.js';
import type { Services } from '../services.js';
import { teacherOf } from './access.js';
import { orThrow } from './errors.js';
import { bytesOf, found, orThrowForFile, sendWithQuiz } from './quiz-transfer.js';

const importOptions = z.strictObject({
  name: z.string().optional(),
  encoding: z.string().optional(),
  separator: z.string().min(1).optional(),
  swap: z.stringbool().optional(),
});

const exportFormat = z.enum(['json', 'xlsx', 'csv', 'gift']);

export function quizFileRoutes(services: Services, files: QuizFiles): Router {
  async function exported(
    request: Request<{ id: string; format: string }>,
  ): Promise<Exported & { title: string }> {
    const teacherId = await teacherOf(services, request);
    const { quiz } = found(await services.store.quizzes.get(teacherId, request.params.id));
    const format = orThrow(parse(exportFormat, request.params.format));
    return { title: quiz.title, ...orThrowForFile(await files.write(quiz, format)) };
  }

  return Router()
    .post('/api/quizzes/import', async (request, response) => {
      await teacherOf(services, request);
      const options = orThrow(parse(importOptions, request.query));
      const bytes = await bytesOf(request, response);
      sendWithQuiz(response, orThrowForFile(await files.read(bytes, options)));
    })
    .get('/api/quizzes/:id/export/:format', async (request, response) => {
      const { title, extension, contentType, bytes } = await exported(request);
      const name = title.replace(/[\p{Cc}\p{Cs}\\/:*?"<>|]+/gu, ' ').trim() || 'quiz';
      response.attachment(`${name}.${extension}`).type(contentType).end(bytes);
    })
    .get('/api/quizzes/:id/export/:format/skipped', async (request, response) => {
      response.json({ skipped: (await exported(request)).skipped });
    });
}
