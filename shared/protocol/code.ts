/** No vowels, so that a code spells nothing, and no look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 8 B, U V). */
export const CODE_ALPHABET = 'CDFGHJKMNPRTWX34679';
export const CODE_LENGTH = 6;

/** A room's code or a transfer code, as it is stored, from how it was typed. */
export function normalCode(typed: string): string {
  return typed.replace(/\s/g, '').toUpperCase();
}
