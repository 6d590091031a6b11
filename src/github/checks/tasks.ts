import type { IncomingTask } from '../../journal/inbox.ts';
import { formatList } from '../../text/format.ts';
import { tail, visible } from '../../text/visible.ts';
import type { GitHub } from '../api/client.ts';
import type { Check } from './rollup.ts';

const LOG_TAIL = 5000;

// Checks on the pull request, its people or its commits' messages. Each is known by its name, and has its own fix.
const RULES: [name: RegExp, fix: string][] = [
  [/\bDCO\b|sign(ed)?[- ]?off/i, 'Set "sign-off: true" for later commits, and sign off the earlier ones'],
  [/\bCLA\b|\bcla\b|EasyCLA|CLAssistant|contributor licen[cs]e/i, "Sign the agreement, or exempt Ralph's account"],
  [
    /\b(PR|pull[- ]request)[- _]?(title|name|lint|body|description)|\b(semantic|lint)[- _](PR|pull)\b|(check|lint|validate)[- _]title|title[- _](check|lint|rule)|(^|\/ )title$/i,
    'Edit the title or the description',
  ],
  [
    /\b(required?|check|enforce|PR)[- _]labels?\b|\blabels?[- _](check\w*|required)|^WIP$|\b(milestone|pullapprove|policy-bot|required[- _](reviews?|approvals?))\b/i,
    'Give the pull request what it asks for',
  ],
];

export function isBeyondCode({ name }: Check): boolean {
  return RULES.some(([pattern]) => pattern.test(name));
}

/** Why the work cannot be `done`, when a check fails that no change to the code can fix. */
export function heldBy(checks: readonly Check[]): string | undefined {
  const failed = checks.filter((check) => check.state === 'failed' && isBeyondCode(check));
  const fixes = new Set(failed.map(({ name }) => RULES.find(([pattern]) => pattern.test(name))?.[1]));
  const names = formatList(failed.map(({ name }) => `"${name}"`));
  return failed.length > 0 ? `No change to the code can make ${names} pass. ${[...fixes].join('. ')}.` : undefined;
}

/** A task for each other check that fails. */
export async function checkTasks(github: GitHub, head: string, checks: readonly Check[]): Promise<IncomingTask[]> {
  const tasks: IncomingTask[] = [];
  for (const { name, job, said } of checks.filter((check) => check.state === 'failed' && !isBeyondCode(check))) {
    const log = job ? await readLog(github, job) : undefined;
    const advice = 'If no change to the code can fix it, change nothing and report `no-change`.';
    const evidence = log
      ? `The end of its log:\n${log}`
      : `Its log could not be read, so find what it runs and run that.\n${tail(visible(said), LOG_TAIL)}`.trim();
    const title = `Fix the failing check "${name}"`;
    tasks.push({ title, details: `${advice} ${evidence}`, origin: 'check', source: `check:${head}:${name}` });
  }
  return tasks;
}

async function readLog(github: GitHub, id: number): Promise<string | undefined> {
  const job = { ...github.repo, job_id: id, request: { patience: 1000 } };
  const response = await github.rest.actions.downloadJobLogsForWorkflowRun(job).catch(() => undefined);
  const data = response?.data as string | ArrayBuffer | undefined;
  if (data === undefined) return undefined;
  const log = typeof data === 'string' ? data : Buffer.from(data).toString();
  // What follows the last error is the runner cleaning up.
  const error = log.lastIndexOf('##[error]');
  const end = error < 0 ? log.length : `${log}\n`.indexOf('\n', error);
  return tail(
    visible(log.slice(Math.max(0, end - 4 * LOG_TAIL), end))
      .replace(/^\d{4}-\S+Z /gm, '')
      .trim(),
    LOG_TAIL,
  );
}
