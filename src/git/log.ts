import { readBlobs } from './blobs.ts';
import { fastImport, type TreeEdit } from './fast-import.ts';
import type { Git } from './git.ts';

// A log is a few files in a history of its own, which shares no commit or tree with the project's.

const FILE_ENTRY = /^100\d+ blob (\w+)\t(.*)$/s;

/** The files at the root of a log's commit. */
export async function readLog(git: Git, commit: string): Promise<Map<string, Buffer>> {
  const entries = (await git.list(['ls-tree', '-z', commit])).flatMap((entry) => {
    const [, id, name] = FILE_ENTRY.exec(entry) ?? [];
    return id && name ? { id, name } : [];
  });
  const contents = await readBlobs(
    git,
    entries.map(({ id }) => id),
  );
  return new Map(entries.map(({ name }, index) => [name, contents[index] as Buffer]));
}

export interface LogChange {
  parent: string | undefined;
  /** One with no content is removed. All others stay, whether or not this release knows them. */
  files: ReadonlyMap<string, Buffer | undefined>;
  subject: string;
  /** The commit that the branch is at. */
  head: string;
}

/** `committer` is `NAME <EMAIL>`. */
export async function commitLog(
  git: Git,
  committer: string,
  { parent, files, subject, head }: LogChange,
): Promise<string> {
  const edits = [...files].map(([path, content]): TreeEdit => (content ? { path, mode: '100644', content } : { path }));
  return (await fastImport(git, { parent, edits, committer, message: `${subject}\n\nRalph-Head: ${head}\n` })).commit;
}

/** The logs whose ref matches a pattern, the latest first, each with the commit that its branch was then at. */
export async function listLogs(git: Git, pattern: string): Promise<{ commit: string; head: string }[]> {
  const format = '--format=%(objectname) %(trailers:key=Ralph-Head,valueonly,separator=%x20)';
  const lines = await git.text(['for-each-ref', '--sort=-committerdate', format, pattern]);
  return [...lines.matchAll(/^(\w+) (\w+)$/gm)].map(([, commit = '', head = '']) => ({ commit, head }));
}
