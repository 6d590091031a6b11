import iconv from 'iconv-lite';
import { detect } from 'jschardet';

const ENCODINGS = ['utf-8', 'ascii', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];
const UNREADABLE = /\uFFFD+/;

/** Reads a file as an editor would. */
export function decode(bytes: Buffer): string {
  return iconv.decode(bytes, encodingOf(bytes));
}

/**
 * The file with `text` in it, in the encoding that it has. A byte that could not be read is kept as it was, and
 * `spell` writes each character that the encoding cannot hold.
 */
export function rewrite(file: Buffer, text: string, spell: (character: string) => string): Buffer {
  const encoding = encodingOf(file);
  const encode = (part: string): Buffer => iconv.encode(part, encoding);
  const holdable = (part: string): string =>
    part.replace(/\P{ASCII}/gu, (one) => (iconv.decode(encode(`.${one}`), encoding) === `.${one}` ? one : spell(one)));

  const old = iconv.decode(file, encoding, { stripBOM: false });
  const unread = bytesBetween(file, old.split(UNREADABLE).map(encode));
  const parts = ((old.startsWith('\uFEFF') ? '\uFEFF' : '') + text).split(UNREADABLE);
  return Buffer.concat(parts.flatMap((part, index) => [encode(holdable(part)), unread[index] ?? Buffer.alloc(0)]));
}

function encodingOf(bytes: Buffer): iconv.Encoding {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  // Plain "UTF-16" would be written back in one byte order, whichever it has.
  if (encoding === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return !encoding || encoding === 'ascii' ? 'utf-8' : (encoding as iconv.Encoding);
}

/** What follows each of these parts in the file, up to the next. */
function bytesBetween(file: Buffer, parts: readonly Buffer[]): Buffer[] {
  let start = 0;
  return parts.map((part, index) => {
    const end = start + part.length;
    const next = parts[index + 1];
    start = next?.length ? file.indexOf(next, end + 1) : file.length;
    return file.subarray(end, start);
  });
}

/** Each line with its line end, at one character a byte, so that any encoding survives. */
export function byteLines(bytes: Buffer | undefined): string[] {
  return bytes?.toString('latin1').split(/(?<=\n)/) ?? [];
}

/** Non-breaking spaces as ordinary ones. Offsets stay as they are. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, ' ');
}

/** As JSON and YAML write a character inside double quotes. */
export function unicodeEscape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
