import type { StatePaths } from '../../journal/paths.ts';
import { printRecord } from '../../journal/records.ts';
import { readPlan } from '../../plan/read.ts';
import { toDocument } from '../../text/document.ts';
import { InputError, messageOf } from '../../text/error.ts';
import { plainLine } from '../../text/escape.ts';
import { type GitHub, statusOf } from '../api/client.ts';
import { readFile } from '../api/settings.ts';
import { withChecklist } from '../views/body.ts';
import { renderChecklist } from '../views/checklist.ts';

/** A piece of work, before it has a branch. */
export interface Opening {
  branch: string;
  base: string;
  paths: StatePaths;
  title: string;
  /** Markdown that stands above the checklist. */
  intro: string;
  spec: string;
  /** Undefined when the first iteration is to plan. */
  plan: string | undefined;
  by?: string;
}

export interface PullSummary {
  number: number;
  state: 'open' | 'closed';
  created_at: string;
}

const MAY_NOT_OPEN =
  'GitHub Actions may not open pull requests in this repository. Turn on Settings > Actions > General > ' +
  '"Allow GitHub Actions to create and approve pull requests", or give the Action a `token`.';

export function pullsFrom(github: GitHub, branch: string): Promise<PullSummary[]> {
  return github.rest('GET /pulls', { head: `${github.owner}:${branch}`, state: 'all', per_page: 100 });
}

/** Ensures the branch, its files and a draft pull request. Safe to run twice, and from two places at once. */
export async function openPull(github: GitHub, opening: Opening): Promise<number> {
  const { branch, base, paths, plan } = opening;
  const { tasks = [], warnings = [] } = plan ? readPlan(toDocument(plan), 'The task list') : {};
  await ensureBranch(github, opening);

  const snapshot = { tasks, warnings, journal: [], commits: new Map(), redGates: [] };
  const body = withChecklist(opening.intro, (room) =>
    renderChecklist(snapshot, { webUrl: github.webUrl, branch, paths }, room),
  );
  const landed = async (): Promise<PullSummary | undefined> => (await pullsFrom(github, branch))[0];
  const create = (draft: boolean): Promise<PullSummary> =>
    github.rest(
      'POST /pulls',
      { head: branch, base, title: plainLine(opening.title, 200) || branch, body, draft },
      { landed },
    );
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

async function ensureBranch(github: GitHub, opening: Opening): Promise<void> {
  const { branch, base, paths, spec } = opening;
  const headOf = async (name: string): Promise<string | undefined> =>
    (
      await github.find<{ object: { sha: string } }>('GET /git/ref/{+ref}', {
        ref: `heads/${name.split('/').map(encodeURIComponent).join('/')}`,
      })
    )?.object.sha;

  // A branch without a pull request is left from a try that failed, and the goal may have changed since.
  const existing = await headOf(branch);
  if (existing && `${await readFile(github, paths.spec, existing)}` === toDocument(spec)) return;
  const parent = existing ?? (await headOf(base));
  if (!parent)
    throw new InputError(
      `The base branch "${base}" does not exist. Create it, or correct "base" in the configuration.`,
    );

  const sha = await commitFiles(github, opening, parent);
  try {
    if (existing) await github.rest('PATCH /git/refs/{+ref}', { ref: `heads/${branch}`, sha, force: false });
    else await github.rest('POST /git/refs', { ref: `refs/heads/${branch}`, sha });
  } catch (error) {
    // Creating or advancing a ref is the only lock there is, and another job has won it.
    if (statusOf(error) !== 422) throw error;
    if (!(await headOf(branch)))
      throw new InputError(
        `The branch ${branch} could not be created: ${messageOf(error)}. Remove the branch or rule in its way.`,
      );
  }
}

async function commitFiles(github: GitHub, { paths, spec, plan, by }: Opening, parent: string): Promise<string> {
  const files = new Map([
    [paths.spec, toDocument(spec)],
    [paths.progress, toDocument('# Progress')],
    [paths.journal, printRecord({ type: 'opened', by }, new Date())],
    ...(plan ? [[paths.plan, toDocument(plan)] as const] : []),
  ]);
  // An earlier pull request for the same work may have been merged with its files.
  const old = await github.find<{ path: string; type: string }[]>('GET /contents/{+path}', {
    path: paths.folder,
    ref: parent,
  });
  const stale = (Array.isArray(old) ? old : []).filter(({ path, type }) => type === 'file' && !files.has(path));
  const entries = [
    ...[...files].map(([path, content]) => ({ path, content })),
    ...stale.map(({ path }) => ({ path, sha: null })),
  ];

  const { tree } = await github.rest<{ tree: { sha: string } }>('GET /git/commits/{commit_sha}', {
    commit_sha: parent,
  });
  const created = await github.rest<{ sha: string }>('POST /git/trees', {
    base_tree: tree.sha,
    tree: entries.map((entry) => ({ ...entry, mode: '100644', type: 'blob' })),
  });
  const message = `chore(ralph): add the ${plan ? 'goal and the plan' : 'goal'}`;
  return (await github.rest<{ sha: string }>('POST /git/commits', { message, tree: created.sha, parents: [parent] }))
    .sha;
}
