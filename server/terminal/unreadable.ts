/** A failure to read a file, as a sentence for the person who named it. */
export function unreadable(file: string, cause: unknown): Error {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const sentences: Record<string, string> = {
    ENOENT: `There is no such file: ${file}`,
    EISDIR: `${file} is a folder, not a file.`,
    EACCES: `You have no permission to read ${file}.`,
  };
  return new Error(sentences[code] ?? `Cannot read ${file} (${message}).`, { cause });
}
