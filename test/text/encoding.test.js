import fc from 'fast-check';
import { expect, test } from 'vitest';
import { statePaths } from '../../src/journal/paths.ts';
import { parseFiles } from '../../src/loop/files.ts';
import { withRecord } from '../../src/loop/integrate/edits.ts';
import { readPlan, readPlanFile, writePlan } from '../../src/plan/read.ts';
import { decode, rewrite, unicodeEscape } from '../../src/text/encoding.ts';

const TEXT = '温度\r\n- [ ] Météo 🎯\r\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8', Buffer.from(TEXT), TEXT],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`), TEXT],
  ['UTF-16LE', utf16(`\ufeff${TEXT}`), TEXT],
  ['UTF-16BE', utf16(`\ufeff${TEXT}`).swap16(), TEXT],
  ['UTF-16LE with no BOM', utf16(TEXT), TEXT],
  ['UTF-16BE with no BOM', utf16('- [ ] Add a page\n').swap16(), '- [ ] Add a page\n'],
  ['Windows-1252', latin1('\x93M\xe9t\xe9o\x94 \x96 5\x80'), '“Météo” – 5€'],
  ['an empty file', Buffer.alloc(0), ''],
])('%s is read, and written back byte for byte', (_, bytes, expected) => {
  expect(decode(bytes)).toBe(expected);
  expect(rewrite(bytes, expected, unicodeEscape)).toEqual(bytes);
});

test('a tick changes one byte, whatever stray bytes the plan holds', () => {
  const stray = fc.uint8Array({ min: 0x80, minLength: 1, maxLength: 3 });
  const title = fc.constantFrom('Météo à Orléans', '温度を表示する 🎯', 'Plain words');
  fc.assert(
    fc.property(title, stray, stray, (words, one, other) => {
      const plan = (mark) =>
        Buffer.concat(
          [`- [${mark}] ${words} `, one, `\n- [ ] ${words}, again `, other, '\n'].map((part) => Buffer.from(part)),
        );
      const ticked = readPlan(decode(plan(' ')), 'PLAN.md').mark(0, 'done');
      expect(writePlan(plan(' '), ticked, 'PLAN.md')).toEqual(plan('x'));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.for([
  ['PLAN.md', '- [ ] M\xe9t\xe9o \x96 d\xe9j\xe0 vu\n'],
  ['prd.json', '[{ "title": "M\xe9t\xe9o \x96 d\xe9j\xe0 vu", "passes": false }]\n'],
  ['tasks.yaml', 'tasks:\n  - title: M\xe9t\xe9o \x96 d\xe9j\xe0 vu\n    completed: false\n'],
])('a task that Windows-1252 cannot hold is escaped in %s, and reads back', ([path, text]) => {
  const added = readPlan(decode(latin1(text)), path).add([{ title: 'Show 上 and 🎯 in été' }]);
  const bytes = writePlan(latin1(text), added, path);
  expect(bytes.includes(latin1('M\xe9t\xe9o \x96 d\xe9j\xe0 vu'))).toBe(true);
  expect(readPlan(decode(bytes), path).tasks.map(({ title }) => title)).toEqual([
    'Météo – déjà vu',
    'Show 上 and 🎯 in été',
  ]);
});

test('a plan that mixes encodings is named as such', () => {
  const read = (...parts) => readPlanFile(Buffer.concat(parts), 'PLAN.md');
  const stray = latin1('\n- [ ] It\x92s here\n');
  expect(read(Buffer.from('- [ ] Café'), stray).warnings).toEqual([
    expect.stringMatching(/line 1: This looks garbled/),
  ]);
  expect(() => read(Buffer.from('- [ ] A\n  - Verify: `test ! -e café`'), stray)).toThrow('line 2: This looks garbled');
  expect(read(Buffer.from('- [ ] A\n  - Verify: `! grep -r Ã© src`')).warnings).toEqual([]);
  expect(() => read(utf16('\ufeff- [ ] One\n'), Buffer.from('- [ ] Two\n'))).toThrow('mixes encodings');
});

test('a journal with a stray byte keeps every byte when a record is added', () => {
  const paths = statePaths('work');
  const before = Buffer.concat([Buffer.from('{"v":2,"type":"opened","by":"Zoë 温度'), latin1('\x93"}\n')]);
  const files = withRecord(parseFiles(paths, new Map(), new Map([['journal.jsonl', before]])), {
    type: 'opened',
    by: '🎯',
  });
  const after = files.log.get('journal.jsonl');
  expect(after.subarray(0, before.length)).toEqual(before);
  expect(parseFiles(paths, new Map(), files.log).journal[1].by).toBe('🎯');
});
