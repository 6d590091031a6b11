import { posix } from 'node:path';
import { USUAL_PREFIX } from '../../config/schema.ts';
import { keyForRule } from '../../git/remote/failures.ts';
import { logRefOf, type StatePaths } from '../../journal/paths.ts';
import { printRecord } from '../../journal/records.ts';
import { readPlan } from '../../plan/read.ts';
import { toDocument } from '../../text/document.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { plainLine } from '../../text/escape.ts';
import type { GitHub } from '../api/client.ts';
import { ApiCommits } from '../api/commits.ts';
import { statusOf, unlessMissing } from '../api/failures.ts';
import { beginLog } from '../api/logs.ts';
import { readFile } from '../api/settings.ts';
import { OPENING_MARKER, OPENING_SUBJECT, partOf } from '../names.ts';
import { withChecklist } from '../views/body.ts';
import { renderChecklist } from '../views/checklist.ts';

/** A piece of work, before it has a branch. */
export interface Opening {
  branch: string;
  base: string;
  /** Where a person named it, unless that is the configuration. */
  baseIsFrom?: string;
  paths: StatePaths;
  title: string;
  /** Markdown that stands above the checklist. */
  intro: string;
  spec: string;
  /** Undefined when the first iteration is to plan. */
  plan: string | undefined;
  by?: string;
  /** The issue whose label has split it off. */
  epic?: number;
  signsOff: boolean;
}

export interface PullSummary {
  number: number;
  state: string;
  created_at: string;
  body?: string | null;
}

const LONGEST_TITLE = 256;
const MAY_NOT_OPEN =
  'GitHub Actions may not open pull requests in this repository. Turn on Settings > Actions > General > ' +
  '"Allow GitHub Actions to create and approve pull requests", or give the Action a `token`.';

export function pullsFrom(github: GitHub, branch: string): Promise<PullSummary[]> {
  return github.paginate(github.rest.pulls.list, {
    ...github.repo,
    head: `${github.repo.owner}:${branch}`,
    state: 'all',
    per_page: 100,
  });
}

/** Ensures the branch, its files and a draft pull request. Safe to run twice, and from two places at once. */
export async function openPull(github: GitHub, opening: Opening): Promise<number> {
  const { branch, base, paths, plan, epic } = opening;
  const { tasks = [], warnings = [] } = plan ? readPlan(toDocument(plan), 'The task list') : {};
  const log = await ensureBranch(github, opening);

  const snapshot = { tasks, warnings, journal: [], commits: new Map(), redGates: [], log };
  const body = withChecklist(`${opening.intro}\n\n${OPENING_MARKER}${epic ? `\n${partOf(epic).marker}` : ''}`, (room) =>
    renderChecklist(snapshot, { webUrl: github.webUrl, branch, paths }, room),
  );
  const landed = async (): Promise<PullSummary | undefined> => (await pullsFrom(github, branch))[0];
  const title = plainLine(opening.title, LONGEST_TITLE) || branch;
  const create = async (draft: boolean): Promise<PullSummary> =>
    (await github.rest.pulls.create({ ...github.repo, head: branch, base, title, body, draft, request: { landed } }))
      .data;
  try {
    const pull = await create(true).catch((error: unknown) => {
      if (statusOf(error) === 422 && /draft/i.test(messageOf(error))) return create(false);
      throw error;
    });
    return pull.number;
  } catch (error) {
    if (messageOf(error).includes('not permitted to create or approve pull requests'))
      throw new InputError(MAY_NOT_OPEN);
    const theirs = statusOf(error) === 422 ? await landed() : undefined;
    if (theirs) return theirs.number;
    throw error;
  }
}

/** Returns the log, which is begun first: a branch with none is one whose log has been lost. */
async function ensureBranch(github: GitHub, opening: Opening): Promise<{ ref: string; commit: string }> {
  const { branch, base, paths, spec, by, baseIsFrom = '"base" in the configuration' } = opening;
  const { rest, repo } = github;
  const headOf = async (name: string): Promise<string | undefined> =>
    (await unlessMissing(rest.git.getRef({ ...repo, ref: `heads/${name}` })))?.object.sha;

  const ensureLog = async (head: string): Promise<{ ref: string; commit: string }> => {
    const ref = logRefOf(branch);
    return { ref, commit: await beginLog(github, ref, printRecord({ type: 'opened', by }, new Date()), head) };
  };

  // A branch without a pull request is left from a try that failed, and the goal may have changed since.
  const existing = await headOf(branch);
  const earlier = existing && (await readFile(github, paths.spec, existing));
  if (earlier && earlier.toString() === toDocument(spec)) return ensureLog(existing);
  if (existing && !earlier && !branch.startsWith(USUAL_PREFIX))
    throw new InputError(`The branch ${branch} exists, and is not Ralph's. Rename it, or change "branch-prefix".`);
  const parent = existing ?? (await headOf(base));
  if (!parent) throw new InputError(`The base branch "${base}" does not exist. Create it, or correct ${baseIsFrom}.`);

  const sha = await commitFiles(github, opening, parent);
  const log = await ensureLog(sha);
  try {
    if (existing) await rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: false });
    else await rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
  } catch (error) {
    // Creating or advancing a ref is the only lock there is, and another job has won it.
    if (statusOf(error) !== 422) throw error;
    if (!(await headOf(branch)))
      throw new InputError(`The branch ${branch} could not be created${await obstacle(github, branch, error)}`);
  }
  return log;
}

/** The end of a sentence about why the branch could not be created. */
async function obstacle({ rest, repo, paginate }: GitHub, branch: string, error: unknown): Promise<string> {
  // Git keeps refs as files, so one cannot be the folder of another.
  const folder = await unlessMissing(rest.git.getRef({ ...repo, ref: `heads/${posix.dirname(branch)}` }));
  const [found] = folder
    ? [folder]
    : await paginate(rest.git.listMatchingRefs, { ...repo, ref: `heads/${branch}/` }).catch(() => []);
  const clash = found?.ref.replace('refs/heads/', '');
  return clash
    ? `, because there is a branch called "${clash}", and git cannot have both. Rename or delete "${clash}".`
    : `: ${messageOf(error)}. ${keyForRule(messageOf(error)) ?? 'Remove the rule that is in its way, or set "branch-prefix" to a name that it allows.'}`;
}

async function commitFiles(
  github: GitHub,
  { paths, spec, plan, epic, signsOff }: Opening,
  parent: string,
): Promise<string> {
  const files = new Map([[paths.spec, toDocument(spec)], ...(plan ? [[paths.plan, toDocument(plan)] as const] : [])]);
  // An earlier pull request for the same work may have been merged with its files.
  const { rest, repo } = github;
  const old = await unlessMissing(rest.repos.getContent({ ...repo, path: paths.folder, ref: parent }));
  const stale = (Array.isArray(old) ? old : []).filter(({ path, type }) => type === 'file' && !files.has(path));
  const entries = [
    ...[...files].map(([path, content]) => ({ path, content })),
    ...stale.map(({ path }) => ({ path, sha: null })),
  ];

  const { data: commit } = await rest.git.getCommit({ ...repo, commit_sha: parent });
  const { data: tree } = await rest.git.createTree({
    ...repo,
    base_tree: commit.tree.sha,
    tree: entries.map((entry) => ({ ...entry, mode: '100644', type: 'blob' })),
  });
  const message = `${OPENING_SUBJECT}${plan ? ' and the plan' : ''}${epic ? partOf(epic).subject : ''}`;
  return (await new ApiCommits(github, signsOff).create({ message, tree: tree.sha, parents: [parent] })).sha;
}
