import type { Git } from './git.ts';

// One process makes a tree or a commit this way, at a cost that does not grow with the files that stay as they are.

/** What a path is to hold: bytes, an object that exists, or nothing. */
export type TreeEdit = { path: string } & (
  | { mode: string; content: Buffer | string }
  | { mode: string; id: string }
  | { mode?: undefined }
);

export interface Import {
  /** The tree to start from, or a commit to build on. With neither, it starts from nothing. */
  tree?: string;
  parent?: string;
  edits: readonly TreeEdit[];
  message?: string;
  /** `NAME <EMAIL>` */
  committer?: string;
}

// Git wants a ref to work on. It is deleted before the stream ends, so it is never written.
const REF = 'refs/ralph/import';

export async function fastImport(
  git: Git,
  { tree, parent, edits, message = '', committer = 'Ralph <>' }: Import,
): Promise<{ commit: string; tree: string }> {
  const stream = [
    `commit ${REF}\nmark :1\ncommitter ${committer} now\n`,
    ...data(message),
    parent ? `from ${parent}\n` : '',
    tree ? `M 040000 ${tree} ""\n` : '',
    // A file may take the place of a folder that is removed.
    ...edits.filter(({ mode }) => !mode).map(({ path }) => `D ${quoted(path)}\n`),
    ...edits.flatMap(modification),
    `\nget-mark :1\nls :1 ""\nreset ${REF}\n\n`,
  ];
  const [commit = '', root = ''] = await runImport(git, stream);
  return { commit, tree: /^040000 tree (\w+)/.exec(root)?.[1] ?? (await git.text(['mktree'], '')) };
}

/** Two commits that are on no branch, of `ours` and of `theirs`, whose one parent is a commit of `base`. All three are trees. */
export async function forkedCommits(git: Git, base: string, ours: string, theirs: string): Promise<[string, string]> {
  const commitOf = (tree: string, mark: number, from = ''): string =>
    `commit ${REF}\nmark :${mark}\ncommitter Ralph <> now\ndata 0\n${from}M 040000 ${tree} ""\n\n`;
  const [one = '', other = ''] = await runImport(git, [
    commitOf(base, 1),
    commitOf(ours, 2, 'from :1\n'),
    commitOf(theirs, 3, 'from :1\n'),
    `get-mark :2\nget-mark :3\nreset ${REF}\n\n`,
  ]);
  return [one, other];
}

/**
 * Returns the lines that git prints. This is no batch: an import that stayed would not write an object a second time,
 * though `git gc` may have pruned it since.
 */
async function runImport(git: Git, stream: readonly (string | Buffer)[]): Promise<string[]> {
  const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
  // Git turns a pack of few objects into loose ones at once, so neither packing it well nor syncing it is of use.
  const importer = git.withSettings([
    ['pack.compression', '1'],
    ['core.fsync', '-pack,-pack-metadata'],
  ]);
  return (await importer.text(['fast-import', '--quiet', '--date-format=now'], input)).split('\n');
}

function modification(edit: TreeEdit): (string | Buffer)[] {
  if ('content' in edit) return [`M ${edit.mode} inline ${quoted(edit.path)}\n`, ...data(edit.content)];
  return 'id' in edit ? [`M ${edit.mode} ${edit.id} ${quoted(edit.path)}\n`] : [];
}

function data(content: string | Buffer): (string | Buffer)[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, '\n'];
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
}
