import { expect, test } from 'vitest';
import { decode, encode } from '../../src/text/encoding.ts';

const TEXT = '温度\r\n- [ ] Météo 🎯\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`), TEXT],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  ['UTF-16LE with no BOM', utf16(TEXT), TEXT],
  ['UTF-16BE with no BOM', utf16('- [ ] A').swap16(), '- [ ] A'],
  ['Windows-1252', Buffer.from('\x93M\xe9t\xe9o\x94 \x96 5\x80\x81', 'latin1'), '“Météo” – 5€\x81'],
  ['an empty file', Buffer.alloc(0), ''],
])('%s is read, and written back byte for byte', (_, bytes, expected) => {
  const { text, encoding } = decode(bytes);
  expect(text).toBe(expected);
  expect(encode(text, encoding)).toEqual(bytes);
});

test('text that Windows-1252 cannot hold is not corrupted', () => {
  const { text, encoding } = decode(Buffer.from('Météo', 'latin1'));
  expect(decode(encode(`${text} 上`, encoding)).text).toBe('Météo 上');
});
