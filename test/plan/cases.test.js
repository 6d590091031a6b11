import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { localProject } from '../support/direct.js';
import { hostedProject } from '../support/hosted.js';
import { routeEvent } from '../support/routing.js';
import { ISSUES, PLANS, pathOf, REFUSED, remarksOn, textOf, titlesAndStates } from './cases.js';

test.each(PLANS)('%s reads as expected, however it was saved', (name, { tasks, warns, doubts = [] }) => {
  const text = textOf(name).replaceAll('\r\n', '\n');
  const forms = [
    textOf(name),
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    text.replaceAll('\n', ' \n'),
    text.replaceAll(' ', '\u00a0'),
    text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
    `\ufeff${text.trimEnd()}`,
  ];
  for (const form of forms) {
    const plan = readPlan(form, name);
    expect(titlesAndStates(plan), JSON.stringify(form)).toEqual(tasks);
    expect(plan.doubts.map(({ kind }) => kind)).toEqual(doubts);
    if (warns?.length === 0) expect(plan.warnings).toEqual([]);
    for (const word of warns ?? []) expect(remarksOn(plan).join('\n').toLowerCase()).toContain(word.toLowerCase());
  }
});

test.each(REFUSED)('%s is refused', (name, { error }) => {
  expect(() => readPlan(textOf(name), name)).toThrow(error);
});

describe.concurrent('end to end', () => {
  test.for(['bom-crlf.md', 'prd.json', 'tasks.yaml'])('status reads %s', async (name, context) => {
    const { stdout } = await localProject(context).ralph(['status', pathOf(name), '--json']);
    expect(JSON.parse(stdout).tasks).toEqual(new Map(PLANS).get(name).tasks);
  });

  test.for(ISSUES)('a labelled issue like %s', async ([name, { tasks }], context) => {
    const project = await hostedProject(context);
    expect((await routeEvent(project.gh, await project.label(textOf(name)))).prs).toEqual([2]);
    const plan = await project.gh.file('ralph/issue-1', '.ralph/issue-1/plan.md');
    expect(plan ? titlesAndStates(readPlan(plan, 'plan.md')) : []).toEqual(tasks);
  });

  test('build ticks a UTF-16 plan with CRLF in its own form', async (context) => {
    const saved = (mark) =>
      Buffer.from(`\ufeff# Météo\r\n\r\n- [${mark}] Lire 温度\r\n\t- [${mark}] Step\r\n`, 'utf16le');
    const project = localProject(context, { plan: saved(' ') });
    expect((await project.build()).results).toEqual(['passed']);
    expect(readFileSync(join(project.dir, 'PLAN.md'))).toEqual(saved('x'));
  });

  test('a bare build finds implementation_plan.md, and brings the files beside it', async (context) => {
    const project = localProject(context, { plan: null });
    project.write({
      'implementation_plan.md': '## Frame\nUse ash.\n- [ ] Cut the spars\n## Sail\nUse silk.\n- [x] Sew it\n',
      'Spec.md': 'It must fly in light wind.',
      'PROMPT.md': 'Measure in centimetres.',
    });
    const { stdout } = await project.ralph(['build', '--dry-run']);
    expect(stdout).toMatch(/light wind.*in centimetres.*Cut the spars.*# Frame\s+Use ash/s);
    expect(stdout).not.toContain('Use silk');
    expect((await project.ralph(['build'])).exitCode).toBe(0);
    expect(project.agent.prompt(1)).toMatch(/light wind.*in centimetres/s);
    expect(project.read('implementation_plan.md')).not.toContain('[ ]');
    expect(project.sh('git status --porcelain')).toBe('');
  });

  test('a usual plan goes before one in another letter case, and a link beside it is not followed', async (context) => {
    const project = localProject(context, { files: { 'todo.md': '- [ ] Second\n', notes: 'Private' } });
    symlinkSync('notes', join(project.dir, 'spec.md'));
    const { stdout } = await project.ralph(['build', '--dry-run']);
    expect(stdout).toContain('build "First"');
    expect(stdout).not.toContain('Private');
  });

  test.for([
    ['nested-json.json', '.taskmaster/tasks/tasks.json', [], 'done'],
    ['front-matter-todos.plan.md', 'walks.plan.md', ['walks.plan.md'], 'completed'],
  ])('build ticks %s in place', async ([name, path, args, word], context) => {
    const text = `\ufeff${textOf(name).replaceAll('\n', '\r\n')}`;
    const project = localProject(context, { plan: null, files: { [path]: text } });
    expect((await project.ralph(['build', ...args])).exitCode).toBe(0);
    expect(project.read(path)).toBe(text.replace('pending', word));
  });
});
