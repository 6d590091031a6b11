import { describe, expect, test } from 'vitest';
import { ownParts, withChecklist, withDescription } from '../../src/github/views/body.ts';
import { descriptionFor, titleFor } from '../../src/github/views/description.ts';
import { statePaths } from '../../src/journal/paths.ts';
import { descriptionMarkdown } from '../../src/text/escape.ts';

const links = { webUrl: 'https://host/a/b', branch: 'ralph/issue-1', paths: statePaths('issue-1') };
const TICK = {
  ...{
    type: 'iteration',
    n: 1,
    phase: 'build',
    task: 'Parse',
    taskId: 1,
    result: 'passed',
    summary: 'Hours are parsed.',
  },
  ...{
    evidence: 'proven',
    gates: [{ name: 'test', kind: 'project', status: 'passed' }],
    tests: { passed: 5, skipped: 0, added: 2 },
  },
};
const reviewed = (words) => ({ type: 'iteration', n: 2, phase: 'review', result: 'reviewed', ...words });
const snapshot = (...journal) => ({ tasks: [{ title: 'Parse', state: 'done' }], journal, commits: new Map() });
const TEMPLATE = `## Summary\n<!-- What is it? -->\n\n## Type of change\n- [ ] Bug fix\n\n## Testing\n\n## Checklist\n- [ ] I have read the guide\n`;
const described = (template, ...journal) =>
  descriptionFor(snapshot(...journal), links, { template }, '#1 asks for it.');

describe('the description', () => {
  test('is built from the summaries when no review gives one, with flags on top', () => {
    const flags = [{ kind: 'stub', file: 'a.js', line: 2, text: 'Returns 0.' }];
    expect(described('', { ...TICK, flags })).toMatch(
      /^⚠️ \*\*Look at these first.*a\.js:2.*## What changed\n\n- Hours are parsed\.\n\n## Why\n\n#1 asks.*## How it was checked.*`test`.*5 tests passing.*added 2.*1 of 1 task/s,
    );
  });

  test("fills the template's own sections", () => {
    expect(described(TEMPLATE, TICK)).toMatch(
      /## Summary\n\n- Hours are parsed\.\n\n## Type.*## Testing\n\n- Ralph ran.*## Checklist\n\n- \[ \] I have read the guide$/s,
    );
  });

  test("keeps a review's words, restores what it left out, and ticks no person's statement", () => {
    const description =
      '## Summary\nCloses #9, says @bob.\n\n## Type of change\n- [x] Bug fix\n\n## Checklist\n- [x] I have read the guide\n1. [X] Tested on staging';
    const text = described(TEMPLATE, TICK, reviewed({ description }), { ...TICK, n: 3, summary: 'Fixed a finding.' });
    expect(text.match(/\[[ xX]\]/g)).toEqual(['[x]', '[ ]', '[ ]']);
    expect(text).toMatch(
      /## Changed since\n\n- Fixed a finding\.\n\n## Type of.*## Testing\n\n- Ralph ran.*## Checklist/s,
    );
    expect(text).not.toMatch(/#9|@bob/);
  });

  test('is known to be edited by its digest, whatever the line ends, and the title apart from it', () => {
    const body = withDescription(
      withChecklist('Closes #1', () => 'List'),
      { title: 'Title', text: 'One\nTwo' },
    );
    expect(body).toMatch(/^Closes #1.*One\nTwo.*List/s);
    expect(ownParts('Title', body.replaceAll('\n', '\r\n'))).toEqual({ title: true, description: true });
    const edited = withDescription(body.replace('Two', 'Mine'), { title: 'New' });
    expect([ownParts('New', edited), edited.includes('Mine')]).toEqual([{ title: true, description: false }, true]);
  });
});

test.for([
  [['feat: add a', 'fix(b): mend b', 'Update c'], [TICK], 'Parse hours.', 'feat: parse hours'],
  [['feat: Add a'], [{ ...TICK, title: 'fix(parse): hours' }], '[Bug] Hours fail', 'fix: Hours fail'],
  [['feat: add a'], [reviewed({ title: 'perf(parse): cache units' })], 'Slow', 'perf(parse): cache units'],
  [['Add a'], [TICK], 'Parse hours for #3', 'Parse hours for #3'],
  [[], [reviewed({ title: 'Parse hours [skip ci]' })], 'Hours', 'Parse hours (skip ci)'],
])('among %j the title is fitted', ([titles, journal, present, expected]) => {
  expect(titleFor(snapshot(...journal), present, { titles }, 'basic')).toBe(expected);
});

test("an agent's Markdown keeps its code and lists, and has no HTML, image, marker or open fence", () => {
  const text = descriptionMarkdown('- **A** <img src=x> ![b](http://c)\n<!-- ralph:end -->\n```js\nif (a<b) f();');
  expect(text).toMatch(/^- \*\*A\*\*.*```js\nif \(a<b\) f\(\);\n```$/s);
  expect(text).not.toMatch(/<img|!\[|<!--/);
});
