/** Finds the names in the cells of a pasted table. */

const oneOf = (words: string): RegExp => new RegExp(`^(${words})s?$`);
const WHOSE = '((student|pupil|learner|child|legal|preferred)s?)?';

// Headers are compared by their plain letters, in the languages of the pages.
const GIVEN = oneOf(`${WHOSE}(first|firstname|givenname|forename)|prenom|vorname`);
const FAMILY = oneOf(
  `${WHOSE}(last|lastname|familyname|surname)|nomdefamille|nachname|familienname|(primer)?apellido1?`,
);
const WHOLE = oneOf(
  `${WHOSE}(full|display)?name|nameof(student|pupil)|student|pupil|learner|classlist|roster|` +
    'nom|nomcomplet|nom(et)?prenom|eleve|nombre|nombrecompleto|nombreyapellido|apellidosynombre|' +
    'alumn[oa]|estudiante|namen|schuler(in|innen)?',
);
const SEX = oneOf('[mfwd]|male|female|boy|girl');

const plain = (cell: string): string =>
  cell
    .normalize('NFD')
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\d]/gu, '');

export const isHeader = (row: string[]): boolean =>
  row.some((cell) => [GIVEN, FAMILY, WHOLE].some((words) => words.test(plain(cell))));

export const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !cell.includes('@');

/** Not numbers, dates, addresses, the sex, or the same word all the way down. */
function holdsNames(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const names = filled.filter((cell) => isName(cell) && !/\d/.test(cell));
  return (
    names.length > filled.length / 2 &&
    !filled.every((cell) => SEX.test(plain(cell))) &&
    (filled.length < 3 || new Set(filled).size > 1)
  );
}

/** The columns that make up a name, in the order in which it is said. */
export function nameColumns(rows: string[][], header: string[] = []): number[] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const cellsIn = (column: number): string[] => rows.map((row) => row[column] ?? '');
  const filled = [...Array(width).keys()].filter((column) => cellsIn(column).some(Boolean));
  const [given, family, whole] = [GIVEN, FAMILY, WHOLE].map((words) =>
    filled.find(
      (column) => words.test(plain(header[column] ?? '')) && cellsIn(column).some(isName),
    ),
  );
  // Beside "Vorname", "Name" is the family name; beside "Apellidos", "Nombre" is the given one.
  const headed = [given ?? whole, family ?? (given === undefined ? undefined : whole)];
  const likely = filled.filter((column) => holdsNames(cellsIn(column)));
  const choices = [
    headed.flatMap((column) => column ?? []),
    likely.slice(0, 2),
    filled.filter((column) => cellsIn(column).some(isName)).slice(0, 1),
    filled.slice(0, 1),
  ];
  return choices.find((columns) => columns.length > 0) ?? [];
}
