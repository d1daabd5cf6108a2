import { setImmediate as letRacesRun } from 'node:timers/promises';
import { Router, type Request } from 'express';
import { z } from 'zod';
import { classSchema } from '../../shared/classes/schema.js';
import type { ClassList } from '../../shared/classes/views.js';
import { parse } from '../../shared/protocol/parse.js';
import { termReportOf, type Lesson } from '../../shared/reports/term.js';
import type { Total } from '../../shared/reports/views.js';
import type { Reporter } from '../reports/reporter.js';
import { erase } from '../rooms/housekeeping.js';
import type { Services } from '../services.js';
import type { RoomRecord } from '../store/rooms.js';
import { teacherOf } from './access.js';
import { bodyOf } from './body.js';
import { HttpError, orThrow } from './errors.js';
import { listingOf } from './rooms.js';

const deletion = z.strictObject({ rooms: z.enum(['delete', 'keep']).default('keep') });

export function classRoutes(services: Services, reporter: Reporter): Router {
  const { store } = services;

  async function ownClass(
    request: Request<{ id: string }>,
  ): Promise<{ teacherId: string; list: ClassList }> {
    const teacherId = await teacherOf(services, request);
    const list = await store.classes.get(teacherId, request.params.id);
    if (!list) throw new HttpError(404, 'no-class', 'You have no such class.');
    return { teacherId, list };
  }

  /** The rooms whose logs hold this list, oldest first. `isLast`: no other class came after it. */
  async function roomsOf(
    teacherId: string,
    classId: string,
  ): Promise<{ room: RoomRecord; isLast: boolean }[]> {
    const found = [];
    for (const room of (await store.rooms.ofTeacher(teacherId)).reverse()) {
      await letRacesRun();
      const chosen = (await store.rooms.events(room.id, 'namingSet')).flatMap(
        ({ naming }) => naming.classId ?? [],
      );
      if (chosen.includes(classId)) found.push({ room, isLast: chosen.at(-1) === classId });
    }
    return found;
  }

  return Router()
    .get('/api/classes', async (request, response) => {
      response.json({ classes: await store.classes.ofTeacher(await teacherOf(services, request)) });
    })
    .post('/api/classes', async (request, response) => {
      const teacherId = await teacherOf(services, request);
      const id = await store.classes.create(
        teacherId,
        await bodyOf(classSchema, request, response),
      );
      response.status(201).json({ id });
    })
    .get('/api/classes/:id', async (request, response) => {
      response.json((await ownClass(request)).list);
    })
    .put('/api/classes/:id', async (request, response) => {
      const { list } = await ownClass(request);
      await store.classes.update(list.id, await bodyOf(classSchema, request, response));
      response.status(204).end();
    })
    .get('/api/classes/:id/rooms', async (request, response) => {
      const { teacherId, list } = await ownClass(request);
      const rooms = await roomsOf(teacherId, list.id);
      response.json({ rooms: rooms.map(({ room }) => listingOf(room)) });
    })
    .get('/api/classes/:id/report', async (request, response) => {
      const { teacherId, list } = await ownClass(request);
      const lessons: Lesson[] = [];
      for (const { room, isLast } of await roomsOf(teacherId, list.id)) {
        if (!isLast) continue;
        await letRacesRun();
        const totals = orThrow(await reporter.make(room, { type: 'totals' }));
        const { id, title, createdAt } = listingOf(room);
        lessons.push({
          id,
          title,
          createdAt,
          players: JSON.parse(new TextDecoder().decode(totals)) as Total[],
        });
      }
      response.json(termReportOf(list, lessons));
    })
    .delete('/api/classes/:id', async (request, response) => {
      const { teacherId, list } = await ownClass(request);
      const keepsRooms = orThrow(parse(deletion, request.query)).rooms === 'keep';
      // The rooms go first: were this cut short, the class would still lead to those that are left.
      for (const { room } of keepsRooms ? [] : await roomsOf(teacherId, list.id)) {
        await store.teachers.retention.deleteRoom(room.id);
        services.rooms.forget(room.id);
        await letRacesRun();
      }
      await store.classes.delete(list.id);
      await erase(services);
      services.log.info({ class: list.id, keepsRooms }, 'class deleted');
      response.status(204).end();
    });
}
