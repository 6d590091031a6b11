import { LOG, LOG_REFS } from '../../journal/paths.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { GitHub } from './client.ts';
import { statusOf, unlessMissing } from './failures.ts';

// GraphQL may not know a ref outside `refs/heads/` by its name, so logs are found through REST.

/** The commit of each of these logs that exists. */
export async function findLogs(
  { rest, repo, paginate }: GitHub,
  refs: readonly string[],
): Promise<Map<string, string>> {
  const [only, ...others] = refs;
  if (!only) return new Map();
  const found =
    others.length > 0
      ? await paginate(rest.git.listMatchingRefs, { ...repo, ref: shortName(LOG_REFS) })
      : [(await unlessMissing(rest.git.getRef({ ...repo, ref: shortName(only) }))) ?? []].flat();
  return new Map(found.map(({ ref, object }) => [ref, object.sha]));
}

/** Begins a log with these records, unless it has been begun. Returns its commit. */
export async function beginLog(github: GitHub, ref: string, journal: string, head: string): Promise<string> {
  const { rest, repo } = github;
  const find = async (): Promise<string | undefined> => (await findLogs(github, [ref])).get(ref);
  const existing = await find();
  if (existing) return existing;
  const files = { [LOG.journal]: journal, [LOG.progress]: '# Progress\n' };
  const entries = Object.entries(files).map(
    ([path, content]) => ({ path, content, mode: '100644', type: 'blob' }) as const,
  );
  const { data: tree } = await rest.git.createTree({ ...repo, tree: entries });
  const { data: commit } = await rest.git.createCommit({
    ...repo,
    tree: tree.sha,
    parents: [],
    message: `Begin the log\n\nRalph-Head: ${head}\n`,
  });
  try {
    await rest.git.createRef({ ...repo, ref, sha: commit.sha });
    return commit.sha;
  } catch (error) {
    if (statusOf(error) !== 422) throw error;
    const theirs = await find();
    if (theirs) return theirs;
    throw new InputError(
      `Ralph's log, ${ref}, could not be created: ${messageOf(error)}. Allow refs under ${LOG_REFS} on this server.`,
    );
  }
}

function shortName(ref: string): string {
  return ref.slice('refs/'.length);
}
