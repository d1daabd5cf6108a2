/** Stands in an address, and among the drafts, for a quiz that has no id yet. */
export const NEW = 'new';

export const editAddress = (id: string): string => `host/library/${id}`;
export const raceAddress = (id: string): string => `host?quiz=${id}`;
