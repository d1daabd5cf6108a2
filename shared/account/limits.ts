export const MAX_TEACHER_NAME_CHARACTERS = 80;
export const LEAST_PASSWORD_CHARACTERS = 10;
export const MAX_PASSWORD_CHARACTERS = 200;
export const MAX_LABEL_CHARACTERS = 80;
/** Of one teacher's keys, and of open invitations. */
export const MAX_ISSUED = 100;
