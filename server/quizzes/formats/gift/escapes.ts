const ESCAPE = /\\([:#={}~n\\])/g;

/** The text with its escapes blotted out, so that an index into one is an index into the other. */
export function masked(text: string): string {
  return text.replace(ESCAPE, '__');
}

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, sign: string) => (sign === 'n' ? '\n' : sign));
}

export function escaped(text: string): string {
  return text.replace(/[:#={}~\\]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

/** What stands before and after the first `mark` that is not escaped. */
export function cut(text: string, mark: string): [string, string] {
  const at = masked(text).indexOf(mark);
  return at === -1 ? [text, ''] : [text.slice(0, at), text.slice(at + mark.length)];
}
