import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { stringify } from 'yaml';
import { createMachine, nodeArguments, writeFiles } from './machine.js';
import { scriptedAgent } from './scripted-agent.js';

/**
 * A git repository with a plan (PLAN.md) and a scripted agent, and the built CLI to run in it. Its gate fails while a
 * file `broken` exists. A file or key given as null is left out.
 */
export function localProject(
  { onTestFinished },
  { plan = '- [ ] First\n', config = {}, files = {}, agent: scripts, commit = true } = {},
  launch = launchBundle,
) {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const dir = join(machine.dir, 'repo');
  const agent = scriptedAgent(machine.dir, scripts);
  const present = (entries) => Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== null));
  const settings = {
    agent: 'command',
    'agent-command': agent.command,
    gates: { test: '! cat broken 2>/dev/null' },
    'review-rounds': 0,
    ...config,
    // The scripted agent keeps its record outside the tree.
    ...(!('isolation' in config) && { isolation: 'off' }),
  };

  mkdirSync(dir);
  writeFiles(machine.home, {
    '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n',
  });
  writeFiles(dir, present({ 'PLAN.md': plan, '.github/ralph.yml': stringify(present(settings)), ...files }));
  const options = { cwd: dir, env: machine.env, extendEnv: false };
  const sh = (script) => execaSync('bash', ['-ec', script], options).stdout;
  sh(commit ? 'git init -q && git add -A && git commit -qm "Start"' : 'git init -q');

  const start = (args, env) => launch(args, dir, { ...machine.env, ...env });
  const project = {
    dir,
    machine,
    agent,
    sh,
    write: (more) => writeFiles(dir, more),
    read: (path) => (existsSync(join(dir, path)) ? readFileSync(join(dir, path), 'utf8') : undefined),
    /** Runs the CLI with these arguments. */
    ralph: (args, env) => start(args, env),
    startBuild(args = [], env = {}) {
      const child = start(['build', 'PLAN.md', '--json', ...args], env);
      return { kill: (signal) => child.kill(signal), finished: child.then(summarise) };
    },
    build: (args, env) => project.startBuild(args, env).finished,
    /** A file of the latest log for this work. */
    log(file, name = 'plan') {
      const patterns = `'refs/ralph/log/${name}@*' 'refs/ralph/log/${name}'`;
      const refs = sh(`git for-each-ref --sort=-committerdate --format='%(refname)' ${patterns}`).split('\n');
      const own = refs.find((ref) => ref.endsWith(`@${encodeURIComponent(sh('git branch --show-current'))}`));
      const shown = execaSync('git', ['show', `${own ?? refs[0]}:${file}`], {
        ...options,
        reject: false,
        stripFinalNewline: false,
      });
      return shown.failed ? undefined : shown.stdout;
    },
    journal: (name) => project.log('journal.jsonl', name).trim().split('\n').map(JSON.parse),
    /** The ids of running processes that have this machine's HOME, and so were started by the test. */
    leftovers: () =>
      (existsSync('/proc') ? readdirSync('/proc') : []).filter((pid) =>
        environmentOf(pid).includes(`HOME=${machine.home}\0`),
      ),
  };
  return project;
}

function launchBundle(args, cwd, env) {
  const options = { cwd, env, extendEnv: false, reject: false, stdin: 'ignore' };
  return execa(process.execPath, [...nodeArguments('cli'), ...args], options);
}

function summarise({ exitCode, stdout, stderr }) {
  const events = stdout
    .split('\n')
    .filter((line) => line.endsWith('}'))
    .map(JSON.parse);
  const committed = events.filter(({ type }) => type === 'committed');
  const notices = events
    .filter(({ type }) => type === 'notice')
    .map(({ message }) => message)
    .join('\n');
  return {
    exitCode,
    stdout,
    stderr,
    events,
    committed,
    notices,
    results: committed.map(({ result }) => result),
    stop: events.find(({ type }) => type === 'stopped'),
  };
}

function environmentOf(pid) {
  try {
    return /^\d+$/.test(pid) ? readFileSync(`/proc/${pid}/environ`, 'latin1') : '';
  } catch {
    return '';
  }
}
