import { expect, test } from 'vitest';
import { plainLine } from '../../src/text/escape.ts';
import { withoutComments } from '../../src/text/hidden.ts';
import { visible } from '../../src/text/visible.ts';

const tags = (text) => String.fromCodePoint(...[...text].map((letter) => 0xe0000 + letter.charCodeAt(0)));

test.for([
  ['Persian after a Persian digit', '۲۵\u200Cها'],
  ['Persian after a Latin digit', '25\u200Cها'],
  ['Persian after a Latin word', 'API\u200Cها'],
  ['Malayalam at the end of a word', 'അവന്\u200D വന്നു'],
  ['a family', '👨\u200D👩\u200D👧'],
  ['a runner with a skin tone', '🏃🏽\u200D♀\uFE0F'],
  ['a keycap', '1\uFE0F\u20E3'],
  ["Scotland's flag", `🏴${tags('gbsct\x7f')}`],
])('the joiners of %s stay', ([, text]) => expect(visible(text)).toBe(text));

test.for([
  ['pass\u200Cword 1\u200D2', 'password 12'],
  ['25\u200C\u200D\u200Cها', '25ها'],
  [`🏴${tags('obey me\x7f')}`, '🏴'],
])('those of %j, which draw nothing, go', ([text, shown]) => expect(visible(text)).toBe(shown));

test('a title is cut after it is escaped', () => {
  expect(plainLine('@a #1 '.repeat(42), 256)).toHaveLength(256);
});

test("a person's own file loses its comments and nothing else", () => {
  const text = 'A<!-- note --> <!DOCTYPE html> `<!-- code -->`\n\n```\n<!-- fenced -->\n```';
  expect(withoutComments(text)).toBe(text.replace('<!-- note -->', ''));
});
