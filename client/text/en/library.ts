export const library = {
  'library.about': 'Your own questions, written here or brought from Kahoot, Moodle and others.',
  'library.quiz': 'Which quiz',
  'library.titled.one': '{title} ({count} question)',
  'library.titled.other': '{title} ({count} questions)',
  'library.toLibrary': 'Write or import a quiz',
  'library.secondTry': 'Allow a second try, at the pupils’ own pace',
  'library.shuffle': 'Shuffle the options',
  'library.empty': 'You have no quizzes yet.',
};
