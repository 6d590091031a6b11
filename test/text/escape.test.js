import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { LineBuffer } from '../../src/exec/output.ts';
import { withChecklist } from '../../src/github/views/body.ts';
import { renderChecklist } from '../../src/github/views/checklist.ts';
import { renderClosing } from '../../src/github/views/closing.ts';
import { statePaths } from '../../src/journal/paths.ts';
import { iterationMessage } from '../../src/loop/integrate/commit-message.ts';
import { descriptionMarkdown, inlineMarkdown, logText, replyMarkdown } from '../../src/text/escape.ts';
import { withoutHiddenText } from '../../src/text/hidden.ts';
import { Secrets } from '../../src/text/secrets.ts';

const PIECES = [
  ...[
    '@octocat',
    '@org/team',
    'fixes #12',
    'Closes a/b#3',
    'resolves https://github.com/a/b/issues/4',
    'fixes GH-5',
    '[skip ci]',
    '[CI SKIP]',
    'skip-checks: true',
  ],
  ...[
    'Ralph-Result: passed',
    'Test-Change: a.js: why',
    '&commat;a',
    '&num;1',
    'Co-authored-by: x <y>',
    '/ralph stop',
    '<!-- ralph:end -->',
    '<!-- ralph:start -->',
    '<!--',
    '-->',
    '</details>',
    '<img src=x>',
  ],
  ...[
    '![a](http://x)',
    '[a](http://x)',
    '- [x] ',
    '# ',
    '> ',
    '|',
    '`',
    '``',
    '```',
    '~~~',
    '\\',
    '*',
    '&#64;a',
    '::error::',
    '##[group]',
    '@',
    '#',
    ':',
    '1',
  ],
  ...[
    '\n',
    '\r',
    '\n\n',
    ' ',
    '\u001B[31m',
    '\u001B]0;x\u0007',
    '\u009B',
    '\u200B',
    '\u202E',
    '\u{E0041}',
    '\u2028',
    'word',
  ],
];
const nasty = fc.array(fc.constantFrom(...PIECES), { maxLength: 10 }).map((pieces) => pieces.join(''));
const forAll = (check) => fc.assert(fc.property(nasty, check), { seed: 1, numRuns: 600 });

const MENTION_OR_REFERENCE = /@\w|#\d|GH-\d|issues\/\d/;
const CONTROL = /[^\P{Cc}\n\t]|[\u202E\u2028\u{E0000}-\u{E007F}]/u;
const markdown = new MarkdownIt({ html: true });
const COMMAND =
  /\b(fixes|closes|resolves) [\w/.:]*(#|GH-|issues\/)\d|\[(skip ci|ci skip)]|^(Co-authored-by|Ralph-\w+|skip-checks|Test-Change):/im;
const outsideCode = (text) => markdown.render(text).replace(/<code.*?<\/code>/gs, '');
const tagsOf = (text) =>
  markdown
    .render(text)
    .replace(/<\/?code[^>]*>/g, '')
    .match(/<[^>]*>/g)
    .join('')
    .replace(/(<br>\n?)+/g, '<br>');

function views(text) {
  const task = (state) => ({ title: `T${text}${state}`, state });
  const record = {
    type: 'iteration',
    attempt: 1,
    seconds: 1,
    phase: 'build',
    reason: `R${text}`,
    gates: [{ name: `G${text}`, status: 'passed' }],
  };
  const stop = { type: 'stopped', outcome: 'stalled', reason: `R${text}.`, detail: `D${text}`, iterations: 1, cost: 1 };
  const journal = [
    { ...record, n: 1, task: task('done').title, result: 'passed', flags: [{ kind: 'test-change', text: `${text}F` }] },
    { ...record, n: 2, task: task('open').title, result: 'rejected' },
    {
      ...record,
      n: 3,
      task: 'Review',
      phase: 'review',
      result: 'reviewed',
      summary: text,
      findings: [`${text}F`],
      mustHaves: [{ text, met: false }],
    },
    stop,
  ];
  const snapshot = {
    tasks: [task('done'), task('open')],
    journal,
    warnings: [`${text}W`],
    redGates: [text],
    commits: new Map(),
  };
  const links = { webUrl: 'https://host/a/b', branch: 'b', paths: statePaths('x') };
  return {
    body: withChecklist('', (room) => renderChecklist(snapshot, links, room)),
    comment: renderClosing(stop, snapshot, []),
  };
}

describe('text on its way out stays text', () => {
  test('in the checklist and the closing comment', () => {
    const plain = views('plain');
    forAll((text) => {
      for (const [name, view] of Object.entries(views(text))) {
        expect(tagsOf(view)).toBe(tagsOf(plain[name]));
        expect(view.match(/<!--/g)?.length).toBe(plain[name].match(/<!--/g)?.length);
        expect(outsideCode(view)).not.toMatch(MENTION_OR_REFERENCE);
        expect(view).not.toMatch(COMMAND);
        expect(view).not.toMatch(CONTROL);
      }
    });
  });

  test('in a reply and in a description', () => {
    forAll((text) => {
      for (const shown of [replyMarkdown(text), descriptionMarkdown(text)]) {
        expect(outsideCode(`${shown}\n\nEnd`)).not.toMatch(
          new RegExp(`${MENTION_OR_REFERENCE.source}|<img|</details|<!--`),
        );
        expect(markdown.render(`${shown}\n\nEnd`)).toMatch(/<p>End<\/p>\n$/);
        expect(shown).not.toContain('<!-- ralph:');
      }
      expect(descriptionMarkdown(text)).not.toMatch(COMMAND);
    });
  });

  test.for([
    '```sh\nnpm i @types/node\ngit commit -m "fixes #1 [skip ci]"\n```',
    '1. Run:\n\n   ```html\n   <a href="#1">&#64;</a><!-- note -->\n   ```',
    'Use `@types/node`, ``a`<b>`` and `color: #123`.',
  ])('but code in a reply is as it was written: %j', (text) => {
    expect(replyMarkdown(text)).toBe(text);
  });

  test('in a commit message', () => {
    forAll((text) => {
      for (const title of [text, undefined]) {
        const message = iterationMessage(
          { n: 7, phase: 'build', task: text, result: 'passed', summary: text },
          'basic',
          { title },
        );
        expect(message.match(/^(Ralph-\w+|Co-authored-by|skip-checks|Test-Change):.*/gim)).toEqual([
          'Ralph-Iteration: 7',
          'Ralph-Result: passed',
        ]);
        for (const pattern of [MENTION_OR_REFERENCE, CONTROL, /\[(skip ci|ci skip)\]/i, /^.{101}/mu])
          expect(message).not.toMatch(pattern);
        if (!title) expect(message).toMatch(/^feat: [a-z].*[^.\n]\n\n/);
      }
    });
  });

  test('in the trailer for a changed test', () => {
    forAll((text) => {
      const record = { n: 7, phase: 'build', task: 'A', result: 'passed', flags: [{ kind: 'test-change' }] };
      const message = iterationMessage(record, 'basic', { testChanges: [{ file: text, reason: text }] });
      expect(message.replace(/^(Test-Change|Ralph-Iteration: 7|Ralph-Result: passed$)/gm, '')).not.toMatch(COMMAND);
      expect(message).not.toMatch(MENTION_OR_REFERENCE);
    });
  });

  test('in a log', () => {
    forAll((text) => {
      for (const pattern of [/^\s*::/m, /##\[/, CONTROL]) expect(logText(text)).not.toMatch(pattern);
    });
  });

  test('and still reads well', () => {
    expect(markdown.renderInline(inlineMarkdown('Read `*.csv` into list[Firing] & <b>'))).toBe(
      'Read <code>*.csv</code> into list[Firing] &amp; &lt;b&gt;',
    );
  });

  test('without a secret, however the stream is cut', () => {
    const secret = 'ghs_123_abc.def-ghi';
    const stream = `a ${secret}\n${Buffer.from(`x-access-token:${secret}`).toString('base64')} ${secret}`;
    for (let cut = 0; cut < stream.length; cut++) {
      let seen = '';
      const buffer = new LineBuffer(new Secrets([secret]), (lines) => (seen += lines));
      buffer.write(stream.slice(0, cut));
      buffer.write(stream.slice(cut));
      buffer.end();
      expect(seen).toBe('a ***\neC1hY2Nlc3MtdG9rZW46***aQ== ***\n');
    }
  });
});

describe('text on its way in', () => {
  test('loses all that a reader would not see', () => {
    forAll((text) => {
      const shown = withoutHiddenText(`${text}<!-- a -->${text}`);
      expect(markdown.render(shown).replace(/="[^"]*"/g, '')).not.toMatch(/<!--/);
      expect(shown).not.toMatch(CONTROL);
      expect(shown).not.toContain('\u200B');
    });
  });

  test.for([
    ['a <!-- x\ny --> b', 'a  b'],
    ['<!-- x\n\n```\ny\n```\n-->\nb', 'b'],
    ['a <!<!-- x -->-- y --> b', 'a  b'],
    ['a\n\n<!-- never closed\n\nsecret', 'a'],
    ['a\n\n[//]: # (secret)', 'a'],
    ['Run `npm\ntest` <!-- secret --> and `x`', 'Run `npm\ntest`  and `x`'],
    ['a|b|c\n-|-|-\n`|<!-- secret -->|`', 'a|b|c\n-|-|-\n`||`'],
    ['Use \\<!-- this --> here', 'Use \\<!-- this --> here'],
    [`a ${'<!-'.repeat(50)}<!---->${'- secret -->'.repeat(50)}`, 'a'],
    ['> [//]: # (secret)\n\na', 'a'],
    ['[x]: # "\nsecret\n"\n\na', 'a'],
    ['<div>\n<?secret>\n</div>\n\na', '<div>\n\n</div>\n\na'],
    ['It fails:\n[webpack]: Module not found', 'It fails:\n[webpack]: Module not found'],
    ['Strip <!-- marks\n\n- [ ] A\n\nb --> c', 'Strip <!-- marks\n\n- [ ] A\n\nb --> c'],
    ['Strip `<!-- x -->`\n\n```html\n<!-- y -->\n```', 'Strip `<!-- x -->`\n\n```html\n<!-- y -->\n```'],
    ['See [docs]\n\n[docs]: https://example.com', 'See [docs]\n\n[docs]: https://example.com'],
    ['👩‍💻 ❤️ می‌خواهم a\u200Db', '👩‍💻 ❤️ می‌خواهم ab'],
  ])('%j reads as %j', ([given, shown]) => expect(withoutHiddenText(given)).toBe(shown));
});
