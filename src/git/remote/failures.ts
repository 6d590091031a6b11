import { CONFIG_PATH } from '../../config/schema.ts';
import { RunError } from '../../journal/outcome.ts';
import { LOG_REFS } from '../../journal/paths.ts';
import { RefusedContent } from '../publisher.ts';
import { askedWait } from '../retry.ts';

// What git's and GitHub's words mean when a fetch or a push fails.

export const BAD_TOKEN =
  /Authentication (failed|required)|could not read Username|returned error: 401|credentials for .* not/;
export const LOST_RACE =
  /stale info|fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value/;
const FINAL =
  /\[(remote )?rejected\]|couldn't find remote ref|returned error: 40[34]|HTTP 4(0[34]|13)|not found|Authorization error|\(missing\)|quota|budget|No space left/;
const WORKFLOW_TIMEOUT = /Unable to determine if workflow can be created or updated/;
const PASSING =
  /(returned error:|HTTP) (5\d\d|429|408)|Internal Server Error|\(failure\)|fatal error in commit_refs|rate limit|Could not resolve host|Failed to connect|Connection (reset|refused|timed out)|too slow|Empty reply|Recv failure/i;
const SECRET = /cannot contain secrets/i;
const BY_RULE = /GH0(01|09|13)|rule violations|hook declined/i;
// These rules would refuse any commit.
const ABOUT_THE_BRANCH =
  /GH006|protected (branch|ref)|through a pull request|verified signatures|required status check|merge queue|Signed-off-by|(Branch|Ref) names? must/i;
const TRACE_LINE = /^\d\d:\d\d:\d\d\.\d+ \S+:\d+ .*\n?/gm;

const MINUTE = 60_000;
const PATIENCE_MS = 30 * MINUTE;
// For a failure that is not known. A bare 403 may be a rate limit, or a permission that has been taken away.
const DOUBTFUL_PATIENCE_MS = 2 * MINUTE;

/** Git shows the headers of an answer only in its trace, which this has it print. */
export const TRACE_HEADERS = { GIT_TRACE_CURL: '1', GIT_TRACE_CURL_NO_DATA: '1', GIT_TRACE_REDACT: '1' };

export interface Failure {
  output: string;
  /** Of the server's last answer. */
  headers: Record<string, string>;
}

export function readTrace(stderr: string): Failure {
  const last = stderr.slice(stderr.lastIndexOf('<= Recv header: HTTP/'));
  const headers = [...last.matchAll(/<= Recv header: ([\w-]+): (.*)/g)];
  return {
    output: stderr.replace(TRACE_LINE, ''),
    headers: Object.fromEntries(headers.map(([, name = '', value = '']) => [name.toLowerCase(), value.trim()])),
  };
}

/** How long to wait, when calls have been failing for `elapsed` milliseconds. Undefined when that would not help. */
export function waitAfterGit(
  { output, headers }: Failure,
  usual: number,
  { elapsed, hasPushed }: { elapsed: number; hasPushed: boolean },
): number | undefined {
  const asked = askedWait(headers);
  const isPassing =
    asked !== undefined || WORKFLOW_TIMEOUT.test(output) || (PASSING.test(output) && !BY_RULE.test(output));
  const isBare403 = /(returned error:|HTTP) 403/.test(output) && !/denied|not granted/i.test(output);
  const isDoubtful = !FINAL.test(output) || (hasPushed && isBare403);
  const patience = isPassing ? PATIENCE_MS : isDoubtful ? DOUBTFUL_PATIENCE_MS : 0;
  const wait = Math.max(asked ?? 0, usual);
  return !BAD_TOKEN.test(output) && elapsed + wait <= patience ? wait : undefined;
}

/** `name` is a branch, or a log's ref. A server that has taken a push to the log has nothing against the ref itself. */
export function pushError(name: string, output: string, hasPushed = false): RunError {
  const isRuledOut = name.startsWith(LOG_REFS) && !hasPushed && output.includes('[remote rejected]');
  if (isRuledOut && !SECRET.test(output) && !PASSING.test(output)) return new RunError(logRefused(name), output.trim());
  const isContent = SECRET.test(output) || (BY_RULE.test(output) && !ABOUT_THE_BRANCH.test(output));
  const Kind = isContent ? RefusedContent : RunError;
  return new Kind(`The push to ${name} was refused. ${adviceFor(output)}`, output.trim());
}

export function logRefused(ref: string): string {
  return `The server refused ${ref}, where Ralph records its work. Have its hooks and rules allow refs under ${LOG_REFS}.`;
}

/** Names the key that meets the rule which GitHub has cited, if one does. */
export function keyForRule(output: string): string | undefined {
  const set = (key: string): string => `Set "${key}" in ${CONFIG_PATH}`;
  if (/verified signatures/i.test(output)) return `A rule asks for signed commits. ${set('sign-commits: true')}.`;
  if (/Signed-off-by/i.test(output)) return `A rule asks for a sign-off. ${set('sign-off: true')}.`;
  return /(branch|ref) names?|creations being restricted/i.test(output)
    ? `A rule limits the names of branches. ${set('branch-prefix')} to one that it allows.`
    : undefined;
}

function adviceFor(output: string): string {
  if (output.includes('create or update workflow'))
    return 'The token may not push workflow changes. Merge the base by hand, or give the Action a `token` with the workflows permission.';
  if (WORKFLOW_TIMEOUT.test(output))
    return "GitHub's check for workflow changes keeps timing out. Give the Action a `token` with the workflows permission, which skips it.";
  if (BAD_TOKEN.test(output)) return 'The token is wrong or has expired. Renew the `token` input, or remove it.';
  if (/merge queue/i.test(output)) return 'The pull request is in the merge queue. Take it out to go on.';
  if (SECRET.test(output))
    return 'Take the secret out of the place that GitHub names, or out of the comment that brought it.';
  if (BY_RULE.test(output) || ABOUT_THE_BRANCH.test(output))
    return keyForRule(output) ?? "Let Ralph's token through the rules for this branch.";
  if (PASSING.test(output)) return 'GitHub was down, or limiting requests, for as long as Ralph could wait.';
  return 'Check that the job has the permission `contents: write`, and that GitHub is up.';
}
