import { WORKFLOW_PATH } from '../config/schema.ts';
import type { GitHub } from '../github/api/client.ts';
import { findLogs } from '../github/api/logs.ts';
import type { Page } from '../github/api/queries.ts';
import { identify } from '../github/names.ts';
import { loadStored } from '../github/requests/stored.ts';
import { InputError, messageOf } from '../text/error.ts';
import { oneLine } from '../text/visible.ts';
import { type Figures, figuresBy, figuresOf, type Week, weeksOf } from './figures.ts';
import { listPulls, loadTalk, withCommits } from './listed.ts';
import { type Row, rowOf } from './row.ts';

/** As `--json` has it. */
export interface Report {
  madeAt: string;
  since: string;
  repositories: string[];
  unread: { repository: string; reason: string }[];
  totals: Figures;
  byRepository: Record<string, Figures>;
  byAgent: Record<string, Figures>;
  byModel: Record<string, Figures>;
  byWeek: Week[];
  pullRequests: Row[];
}

export interface Reading {
  since: Date;
  now: Date;
  onProgress?(done: number, all: number): void;
}

const REPOSITORIES_AT_ONCE = 4;
// So that only a few journals are in memory at a time.
const PULLS_AT_ONCE = 25;

/** A repository that cannot be read is named, and keeps no other from being reported. */
export async function readReport(clients: readonly GitHub[], { since, now, onProgress }: Reading): Promise<Report> {
  const waiting = [...clients];
  const rows: Row[] = [];
  const unread: Report['unread'] = [];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let github = waiting.shift(); github; github = waiting.shift()) {
      const repository = nameOf(github);
      await readRepository(github, since, now).then(
        (found) => rows.push(...found),
        (error: unknown) => unread.push({ repository, reason: oneLine(messageOf(error), 300) }),
      );
      onProgress?.(++done, clients.length);
    }
  };
  await Promise.all(Array.from({ length: REPOSITORIES_AT_ONCE }, work));

  rows.sort((one, other) => one.repository.localeCompare(other.repository) || one.number - other.number);
  return {
    madeAt: now.toISOString(),
    since: since.toISOString(),
    repositories: clients.map(nameOf).filter((name) => !unread.some(({ repository }) => repository === name)),
    unread: unread.sort((one, other) => one.repository.localeCompare(other.repository)),
    totals: figuresOf(rows),
    byRepository: figuresBy(rows, ({ repository }) => repository),
    byAgent: figuresBy(rows, ({ agent }) => agent ?? 'not recorded'),
    byModel: figuresBy(rows, ({ model }) => model ?? "the agent's default"),
    byWeek: weeksOf(rows, since, now),
    pullRequests: rows,
  };
}

function nameOf({ repo }: GitHub): string {
  return `${repo.owner}/${repo.repo}`;
}

async function readRepository(github: GitHub, since: Date, now: Date): Promise<Row[]> {
  const pulls = await listPulls(github, since.toISOString());
  const logs = await findLogs(
    github,
    pulls.map((pull) => identify(pull).logRef),
  );
  const rows: Row[] = [];
  while (pulls.length > 0) {
    const some = await loadStored(github, await withCommits(github, pulls.splice(0, PULLS_AT_ONCE)), logs);
    const own = some.filter(({ pull, journal }) => !pull.isAdopted || journal.length > 0);
    const talk = await loadTalk(github, own);
    rows.push(...own.map((stored) => rowOf(nameOf(github), stored, talk.get(stored.pull.number), now.getTime())));
  }
  return rows;
}

/** The names of an owner's repositories that have Ralph's workflow. */
export async function repositoriesOf({ graphql }: Pick<GitHub, 'graphql'>, owner: string): Promise<string[]> {
  type Answer = { repositoryOwner: { repositories: Page<{ name: string; workflow: object | null }> } | null };
  const query = `query ($owner: String!, $cursor: String) { repositoryOwner(login: $owner) {
    repositories(first: 100, after: $cursor, ownerAffiliations: OWNER) { pageInfo { hasNextPage endCursor }
      nodes { name workflow: object(expression: "HEAD:${WORKFLOW_PATH}") { oid } } } } }`;
  const names: string[] = [];
  for (let cursor: string | null = null, hasMore = true; hasMore; ) {
    const { repositoryOwner: found }: Answer = await graphql<Answer>(query, { owner, cursor });
    if (!found) throw new InputError(`There is no user or organisation "${owner}". Check the name.`);
    names.push(...found.repositories.nodes.flatMap(({ name, workflow }) => (workflow ? name : [])));
    ({ hasNextPage: hasMore, endCursor: cursor } = found.repositories.pageInfo);
  }
  if (names.length === 0)
    throw new InputError(
      `No repository of ${owner} that the token can read has ${WORKFLOW_PATH}. Name them as OWNER/REPO.`,
    );
  return names;
}
