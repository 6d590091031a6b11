import { isUtf8 } from 'node:buffer';

export interface Encoding {
  charset: 'utf8' | 'utf16le' | 'utf16be' | 'windows-1252';
  bom: boolean;
}

export const UTF8: Encoding = { charset: 'utf8', bom: false };
const BOM = '\uFEFF';
const UTF8_BOM = Buffer.from(BOM);
// Bytes 0x80 to 0x9f, where Windows differs from Latin-1.
const WINDOWS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads a file as an editor would, and remembers its form so that `encode` gives the same bytes back. */
export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const charset = detectCharset(bytes);
  if (charset === 'windows-1252') {
    const bom = bytes.subarray(0, UTF8_BOM.length).equals(UTF8_BOM);
    const latin1 = bytes.toString('latin1', bom ? UTF8_BOM.length : 0);
    return {
      text: latin1.replace(/[\x80-\x9f]/g, (byte) => WINDOWS.charAt(byte.charCodeAt(0) - 0x80)),
      encoding: { charset, bom },
    };
  }
  const text = charset === 'utf16be' ? Buffer.from(bytes).swap16().toString('utf16le') : bytes.toString(charset);
  const bom = text.startsWith(BOM);
  return { text: bom ? text.slice(1) : text, encoding: { charset, bom } };
}

/** Text that Windows-1252 cannot hold is written as UTF-8, since the alternative is to corrupt it. */
export function encode(text: string, { charset, bom }: Encoding): Buffer {
  const whole = bom ? BOM + text : text;
  if (charset === 'utf16be') return Buffer.from(whole, 'utf16le').swap16();
  if (charset !== 'windows-1252') return Buffer.from(whole, charset);
  const latin1 = text.replace(/[\u0100-\uffff]/g, (character) =>
    WINDOWS.includes(character) ? String.fromCharCode(0x80 + WINDOWS.indexOf(character)) : character,
  );
  if (/[\u0100-\uffff]/.test(latin1)) return Buffer.from(whole);
  return Buffer.concat([bom ? UTF8_BOM : Buffer.alloc(0), Buffer.from(latin1, 'latin1')]);
}

function detectCharset(bytes: Buffer): Encoding['charset'] {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    const [first, second] = bytes;
    if (first === 0xff && second === 0xfe) return 'utf16le';
    if (first === 0xfe && second === 0xff) return 'utf16be';
    // With no BOM, UTF-16 shows by the zero halves of its spaces and punctuation, from the first line on.
    const start = [...bytes.subarray(0, 64)];
    const zeros = (parity: number): number => start.filter((byte, at) => byte === 0 && at % 2 === parity).length;
    const beginsAscii = start.slice(0, 4).every((byte) => byte >= 9 && byte < 0x7f) && isUtf8(bytes);
    if (!beginsAscii && zeros(0) !== zeros(1)) return zeros(1) > zeros(0) ? 'utf16le' : 'utf16be';
  }
  return isUtf8(bytes) ? 'utf8' : 'windows-1252';
}

/** Non-breaking spaces as ordinary ones. Offsets stay as they are. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, ' ');
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
