import * as z from 'zod';
import { MODE_NAMES } from './modes.ts';
import { dollars, duration, durationOrOff, flag, list, oneOf, text, whole } from './values.ts';

export const CONFIG_PATH = '.github/ralph.yml';
export const WORKFLOW_PATH = '.github/workflows/ralph.yml';
/** The branch that holds a repository's copy of the Action, and where a job checks that out. */
export const ACTION_BRANCH = 'ralph-action';
export const ACTION_FOLDER = '.github/actions/ralph';
/** Passed over in silence, a file of this name would leave a run with the default agent and limits. */
export const MISNAMED_CONFIG = {
  path: '.github/ralph.yaml',
  fault: `.github/ralph.yaml is not read. Rename it to ${CONFIG_PATH}.`,
};
export const AGENT_NAMES = ['claude', 'codex', 'gemini', 'opencode', 'acp', 'command'] as const;
export const USUAL_PREFIX = 'ralph/';
export const PHASES = ['plan', 'build', 'review'] as const;
export type AgentName = (typeof AGENT_NAMES)[number];
export type Phase = (typeof PHASES)[number];

const USUAL_TESTS = [
  '**/{test,tests,__tests__,__snapshots__}/**',
  '**/*.{test,spec}.*',
  '**/*_{test,spec}.*',
  '**/test_*.py',
  '**/{test,tests}.{js,mjs,cjs,ts,py,sh}',
  '**/test-*.{js,mjs,cjs,ts,sh}',
  '**/*-test.{js,mjs,cjs,ts,sh}',
  '**/*{Test,Tests}.{java,kt,cs,php,swift}',
];

// The name becomes a folder and part of a branch, so it must not pass for an issue's or a pull request's.
const routineName = z.string().regex(/^(?!(issue|pr)-\d+$)[a-z0-9]+(-[a-z0-9]+)*$/);

// A loopback entry needs its port, and a wildcard more than a top-level domain.
const NETWORK_ENTRY =
  /^(?!(localhost|127\.0\.0\.1|\d+)$)(\*\.(?=[^:]+\.))?[a-z\d]([\w.-]*[a-z\d])?(:([1-9]\d{0,3}|[1-5]\d{4}|6[0-5]\d{3}))?$/i;

function networkAdvice(entry: string): string {
  if (/^\d+$/.test(entry)) return `Write localhost:${entry}.`;
  if (/^(localhost|127\.0\.0\.1)$/.test(entry)) return 'It needs a port, like localhost:5432.';
  if (/^\*(\.\w+)?$/.test(entry)) return 'That is too broad. For an open network, set "isolation: required".';
  return 'Write a host alone, like example.com, "*.example.com" or localhost:5432.';
}

// What git allows at the start of a branch's name, less what would need quoting.
const branchPrefix = text.regex(
  /^(?![-./]|refs\/)(?!.*(\.\.|\/[./]|\.lock\/))[\w./-]+$/,
  'must be the start of a branch name, like "feature/ralph-": letters, digits, and . _ - /',
);

export const gateMap = z.strictObject({
  run: z.string('must be the command to run.').trim().min(1, 'must not be empty.'),
  paths: list.optional().describe('Run it only when the work touches these globs, and once before `done`.'),
  at: z.literal('end', 'can only be "end".').optional().describe('Run it only before `done`.'),
  'test-report': text
    .optional()
    .describe('The JUnit XML or TAP file that it writes, or a glob. With `off`, its exit code decides.'),
});
const gate = z.union([text, gateMap], {
  error: ({ input }) =>
    typeof input === 'object'
      ? 'must be a command, like "npm test", or a map with "run".'
      : 'must be text. Put it in quotes.',
});

/** Every key, once: this gives validation, the CLI's flags, the docs table and the JSON Schema. */
export const configSchema = z.strictObject({
  agent: oneOf(AGENT_NAMES).default('claude').describe('The coding agent.'),
  'agent-command': text
    .optional()
    .describe('The shell command for `agent: acp` or `agent: command`. Alone, it implies the latter.'),
  'agent-path': text.optional().describe("The agent CLI's executable, when it is not on PATH."),
  'agent-args': list.optional().describe('More arguments for the agent CLI.'),
  model: list.optional().describe("One model, or a list with one per attempt. The default is the agent's."),
  effort: list.optional().describe('One effort, or a list with one per attempt: `[low, high, xhigh]`.'),
  mode: oneOf(MODE_NAMES).default('basic').describe('The way of working. A label `ralph:tdd` picks it for one issue.'),
  setup: text
    .optional()
    .describe('Installs dependencies, at the start and when a lock file changes. On a runner it is detected.'),
  gates: z
    .record(z.string(), gate, 'must be a map of name to command, like "test: npm test".')
    .optional()
    .describe(
      'A map of name to command, or to a map with `run`. Each must pass before a task is ticked. Detected when not set.',
    ),
  parallel: whole(1, 32).default(1).describe('Tasks in work at once, each in a tree of its own.'),
  'max-iterations': whole(1).default(20).describe('Iterations in one run.'),
  'max-time': duration.prefault('5h').describe('The length of one run.'),
  'max-cost': dollars.prefault(25).describe('US dollars for one run, or `off`.'),
  'max-monthly-cost': dollars
    .prefault('off')
    .describe("US dollars for all the repository's pull requests in a calendar month (UTC), or `off`."),
  'max-attempts': whole(1).default(3).describe('Failed attempts at one task before the run stalls.'),
  'max-resumes': whole(0).default(3).describe("Scheduled runs of one pull request since a person's last request."),
  'max-nightly-prs': whole(0, 256).default(10).describe('Pull requests that one scheduled run works on.'),
  'gate-retries': whole(0).default(1).describe('More tries for a failed gate. None in `fix` mode.'),
  'iteration-timeout': duration.prefault('30m').describe('The time that one agent process gets.'),
  'idle-timeout': duration.prefault('15m').describe('The longest silence from an agent that streams events.'),
  'gate-timeout': duration.prefault('15m').describe('The time that one gate, or `setup`, gets.'),
  'review-rounds': whole(0).default(1).describe('Reviews before the pull request leaves draft. `0` turns them off.'),
  'review-agent': oneOf(AGENT_NAMES).optional().describe("The agent that reviews, when it is not the builder's."),
  'review-model': list
    .optional()
    .describe("The model that reviews. The default is the builder's, or another agent's own."),
  'approve-plan': flag.default(false).describe('Wait for `/ralph continue` after planning.'),
  tests: list.prefault(USUAL_TESTS).describe('Globs that name test files.'),
  'test-changes': oneOf(['explain', 'forbid', 'allow'])
    .default('explain')
    .describe('What to do with work that changes what the tests demand.'),
  protect: list.optional().describe('More globs that the agent may not change.'),
  isolation: oneOf(['strict', 'required', 'auto', 'off'])
    .default('strict')
    .describe(
      '`strict` is the sandbox, and `required` the same with the network open. `auto` is `required` where that can be had, and else `off`.',
    ),
  network: list
    .superRefine((entries, context) => {
      for (const entry of entries.filter((one) => !NETWORK_ENTRY.test(one)))
        context.addIssue(`cannot hold "${entry}". ${networkAdvice(entry)}`);
    })
    .optional()
    .describe('More that `strict` may reach: `example.com`, `*.example.com`, `localhost:5432`.'),
  'allow-read': list.optional().describe('More paths that the sandbox may read, like `~/.config/app` or `../lib`.'),
  'allow-env': list.optional().describe("More of a person's variables to pass on, of those that look secret."),
  'allow-docker': flag.default(false).describe('Leave the Docker socket in reach of the sandbox. It gives root.'),
  prompts: z
    .strictObject(
      { plan: text.optional(), build: text.optional(), review: text.optional() },
      'must be a map of prompt to file.',
    )
    .optional()
    .describe('A map of `plan`, `build` or `review` to a file that replaces that prompt.'),
  label: text.default('ralph').describe('The label that starts work on an issue.'),
  base: text.optional().describe('The branch that pull requests go into, when it is not the default branch.'),
  'branch-prefix': branchPrefix.default(USUAL_PREFIX).describe("What the names of Ralph's branches start with."),
  'sign-commits': flag.default(false).describe("Have GitHub sign each commit. It needs the job's token or an App's."),
  'sign-off': flag.default(false).describe("Add `Signed-off-by` for the commit's author."),
  'wait-for-checks': durationOrOff
    .prefault('off')
    .describe("Before `done`, wait this long for the repository's CI, like `30m`."),
  reviewers: list.optional().describe('Logins, and teams like `acme/web`, to ask once the pull request is ready.'),
  'trusted-bots': list.optional().describe("Bots whose labels and review comments count as a writer's."),
  cleanup: flag.default(false).describe("On `done`, remove the work's `.ralph/` folder in a last commit."),
  notify: text.optional().describe('A command that gets each `committed` and `stopped` event as JSON on stdin.'),
  routines: z
    .record(
      routineName,
      text,
      'must be a map of name to goal. A name is lower-case words and hyphens, like "update-docs".',
    )
    .optional()
    .describe('Nightly standing goals, a map of name to goal. Each has at most one open pull request.'),
});

/** Durations are in milliseconds, and `max-cost: off` is infinity. */
export type Config = z.output<typeof configSchema>;
export type ConfigKey = keyof Config;

export const CONFIG_KEYS = Object.keys(configSchema.shape) as ConfigKey[];
const MAP_KEYS: readonly ConfigKey[] = ['gates', 'prompts', 'routines'];
/** The keys that a flag, an input or a variable can set. */
export const FLAT_KEYS = CONFIG_KEYS.filter((key) => !MAP_KEYS.includes(key));

export function commandsOfGates(gates: NonNullable<Config['gates']>): string[] {
  return Object.values(gates).map((gate) => (typeof gate === 'string' ? gate : gate.run));
}
