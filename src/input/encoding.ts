import { isUtf8 } from 'node:buffer';

export interface Encoding {
  charset: 'utf8' | 'utf16le' | 'utf16be' | 'latin1';
  bom: boolean;
}

export const UTF8: Encoding = { charset: 'utf8', bom: false };
const BOM = '\uFEFF';

/** Reads a file as an editor would, and remembers its form so that `encode` gives the same bytes back. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const charset = detectCharset(bytes);
  const text = charset === 'utf16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(charset);
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding: { charset, bom } };
}

export function encode(text: string, { charset, bom }: Encoding): Buffer {
  const whole = bom ? BOM + text : text;
  return charset === 'utf16be' ? Buffer.from(whole, 'utf16le').swap16() : Buffer.from(whole, charset);
}

function detectCharset(bytes: Buffer): Encoding['charset'] {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    const [first, second] = bytes;
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf16be';
  }
  return isUtf8(bytes) ? 'utf8' : 'latin1';
}
