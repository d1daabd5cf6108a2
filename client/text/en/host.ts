export const host = {
  'host.nav.rooms': 'Rooms',
  'host.nav.library': 'Quizzes',
  'host.nav.classes': 'Classes',
  'host.nav.account': 'Account',
};
