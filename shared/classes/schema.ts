import { z } from 'zod';
import { newRoomSchema } from '../protocol/messages.js';
import { readNames } from '../room/names.js';
import { MAX_CLASS_BYTES, MAX_CLASS_NAMES } from './views.js';

export const classSchema = z.strictObject({
  title: newRoomSchema.shape.title.unwrap().min(1, 'Give the class a name.'),
  names: z
    .array(z.string())
    .min(1, 'The class list is empty.')
    .max(MAX_CLASS_NAMES, `A class has at most ${MAX_CLASS_NAMES} names.`)
    .refine(
      (names) => new TextEncoder().encode(JSON.stringify(names)).length <= MAX_CLASS_BYTES,
      `A class list is at most ${MAX_CLASS_BYTES / 1024} kB.`,
    )
    .transform((typed, context) => {
      const names = readNames(typed);
      if (!names.ok) context.addIssue(names.error.message);
      return names.ok ? names.value : z.NEVER;
    }),
});
