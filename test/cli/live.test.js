import { execa } from 'execa';
import { describe, test } from 'vitest';
import { Feed } from '../../src/cli/live/feed.ts';
import { layOut } from '../../src/cli/live/layout.ts';
import { LiveModel } from '../../src/cli/live/model.ts';
import { localProject } from '../support/local.js';
import { bundle, findTool } from '../support/machine.js';
import { waitFor } from '../support/waiting.js';

function openView() {
  const model = new LiveModel();
  const feed = new Feed(model.entries);
  const frame = { title: 'PLAN.md', model, feed, seconds: 61, isQuitting: false, width: 40, height: 20 };
  return {
    model,
    feed,
    say: (text, kind = 'message') => model.take({ type: 'agent', kind, text }),
    screen: () => layOut(frame).map((row) => row.map(({ text }) => text).join('')),
  };
}

describe('the live view', () => {
  test('keeps the current task in sight, and all of its figures at 40 columns', ({ expect }) => {
    const { model, say, screen } = openView();
    const tasks = Array.from({ length: 100 }, (_, n) => ({ title: `Task ${n}`, state: n < 50 ? 'done' : 'open' }));
    model.take({ type: 'snapshot', snapshot: { tasks, journal: [] } });
    model.take({ type: 'iteration', iteration: 51, phase: 'build', task: 'Task 50', attempt: 1 });
    const tokens = { input: 1200, output: 300, cacheRead: 273_000, cacheWrite: 22_500 };
    model.take({ type: 'agent', kind: 'usage', tokens, cost: 0.5 });
    model.take({ type: 'gate', name: 'test', status: 'failed', seconds: 1, output: '' });
    say(`\u001B[2J${'word '.repeat(20)}`);

    expect(screen()).toHaveLength(20);
    expect(screen().filter((row) => row.length > 40 || row.includes('\u001B'))).toEqual([]);
    expect(screen().join('\n')).toMatch(/50\/100.*● Task 50.*✗ test.*1.2K in.*22.5K cache write.*1m 1s, \$0.50/s);
  });

  test('shows each task in work, whose each line is, and what all have cost', ({ expect }) => {
    const { model, screen } = openView();
    const tasks = Array.from({ length: 100 }, (_, n) => ({ title: `Task ${n}`, state: 'open' }));
    model.take({ type: 'snapshot', snapshot: { tasks, journal: [], inWork: [0, 70] } });
    for (const [iteration, task] of Object.entries({ 1: 'Task 0', 2: 'Task 70' })) {
      model.take({ type: 'iteration', iteration, worker: iteration, phase: 'build', task, attempt: 1 });
      model.take({ type: 'agent', iteration, kind: 'usage', tokens: { input: 1 }, cost: 0.25 });
      model.take({ type: 'agent', iteration, kind: 'message', text: 'Reading.' });
    }
    expect(screen().filter((row) => row.length > 40)).toEqual([]);
    expect(screen().join('\n')).toMatch(
      /● 1 \| Task 0.*● 2 \| Task 70.*iterations 1, 2.*1 \| Reading.*2 \| Reading.*\$0.50/s,
    );
  });

  test('holds its place while scrolled, folds thinking, and forgets old output', ({ expect }) => {
    const { model, feed, say, screen } = openView();
    for (let n = 0; n < 100; n++) say(`line ${n}`);
    screen();
    feed.scroll(-30);
    const scrolled = screen();
    expect(scrolled).toContain('line 69');
    say(`${'thought '.repeat(10)}conclusion`, 'thinking');
    expect(screen()).toEqual(scrolled);

    feed.scroll(Number.POSITIVE_INFINITY);
    expect(screen().join()).toContain('conclusion');
    feed.isFolded = true;
    expect(screen().join()).not.toContain('conclusion');

    for (let n = 0; n < 1000; n++) say('x'.repeat(10_000));
    expect(JSON.stringify(model.entries).length).toBeLessThan(2_500_000);
  });

  const script = process.platform === 'linux' && findTool('script');
  test.skipIf(!script)(
    'on a terminal, q saves the work and gives the screen back',
    async ({ expect, onTestFinished }) => {
      const project = localProject({ onTestFinished }, { agent: { build: 'work; echo Hard at work; pause' } });
      const command = `${findTool('stty')} cols 80 rows 24; node ${bundle('cli')} build`;
      const child = execa(script, ['-qec', command, '/dev/null'], {
        cwd: project.dir,
        env: { ...project.machine.env, TERM: 'xterm-256color', NO_COLOR: '1', DEV: 'true' },
        extendEnv: false,
        reject: false,
      });
      let seen = '';
      child.stdout.on('data', (chunk) => {
        seen += chunk;
      });
      await waitFor(() => seen.includes('Hard at work'));
      child.stdin.write('q');
      const { exitCode, stdout } = await child;

      expect(exitCode).toBe(130);
      const [live, after] = stdout.split('\u001B[?1049l');
      expect(live).toContain('● First');
      expect(live).not.toMatch(/\[3\dm/);
      expect(stdout.lastIndexOf('[?25h')).toBeGreaterThan(stdout.lastIndexOf('[?25l'));
      expect(after).toContain('Outcome: stopped');
      expect(project.log('attempt-1.patch')).toContain('First.txt');
      expect(project.leftovers()).toEqual([]);
    },
  );
});
