export const arithmetic = {};
