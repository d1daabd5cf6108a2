import { BadFile, quote } from './source.js';

function decoderFor(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const message = `The encoding ${quote(encoding)} is unknown. Try windows-1252 or utf-16.`;
    throw new BadFile('encoding', message);
  }
}

/** Strict, and never a guess: a wrong guess would garble accents without a word. */
export function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = decoderFor(encoding);
  const notText = new BadFile(
    'encoding',
    `The file is not ${decoder.encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding, such as windows-1252 or utf-16.`,
  );
  let text: string;
  try {
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, which has no € or ’.
    text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw notText;
  }
  if (text.includes('\0')) throw notText;
  return text;
}
