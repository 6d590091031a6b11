import { RunError } from '../journal/outcome.ts';
import { visible } from '../text/visible.ts';
import type { Git } from './git.ts';

/** The commit of each iteration in `range`, by its trailer, which survives a rebase. */
export async function iterationCommits(git: Git, range: string): Promise<Map<number, string>> {
  const lines = await log(git, '%H %(trailers:key=Ralph-Iteration,valueonly,separator=%x20)', range);
  const found = [...lines.matchAll(/^(\w+) (\d+)$/gm)].reverse();
  return new Map(found.map(([, commit = '', number]) => [Number(number), commit]));
}

/** The paths that the loop's own commits in `range` have changed. */
export async function changedByIterations(git: Git, range: string): Promise<string[]> {
  const flags = ['--no-show-signature', '--no-renames', '--format=', '--name-only', '-z', '--grep=^Ralph-Iteration: '];
  return [...new Set(await git.list(['log', ...flags, range, '--']))].filter(Boolean);
}

/** The last commit in `range` that touched a path which is now gone, with its parent, which still had it. */
export async function removalOf(
  git: Git,
  path: string,
  range: string,
): Promise<{ parent: string; message: string; date: string } | undefined> {
  const found = await git.ask(['log', '-1', '--no-show-signature', '--format=%P%n%cI%n%B', range, '--', path]);
  const [parents = '', date = '', ...lines] = found?.split('\n') ?? [];
  const [parent] = parents.split(' ');
  return parent ? { parent, date, message: lines.join('\n') } : undefined;
}

export interface NewCommit {
  tree: string;
  parents: readonly string[];
  message: string;
  signsOff: boolean;
}

/** A commit for the branch, signed if git is set to. No ref moves. */
export async function makeCommit(git: Git, { tree, parents, message, signsOff }: NewCommit): Promise<string> {
  const signing = (await signsCommits(git)) ? '--gpg-sign' : '--no-gpg-sign';
  const text = signsOff ? withSignOff(message, await authorOf(git)) : message;
  return git.text(['commit-tree', signing, ...parents.flatMap((parent) => ['-p', parent]), tree], text);
}

/** `author` is `NAME <EMAIL>`. It takes the place of any earlier one. */
export function withSignOff(message: string, author: string): string {
  const rest = message.replace(/^Signed-off-by: .*/m, '').trimEnd();
  return `${rest}${/\nRalph-\w+: .*$/.test(rest) ? '\n' : '\n\n'}Signed-off-by: ${author}\n`;
}

export async function authorOf(git: Git): Promise<string> {
  return (await git.text(['var', 'GIT_AUTHOR_IDENT'])).replace(/>[^>]*$/, '>');
}

/** The trailers `Test-Change: FILE: reason`. They count anywhere in a message, since a squash puts them in its middle. */
export async function testChangesIn(git: Git, range: string): Promise<{ file: string; reason: string }[]> {
  const messages = await git.text(['log', '--no-show-signature', '--format=%B', range, '--']);
  const found = [...messages.matchAll(/^Test-Change: *(.+?): *(?:(?<= )|$)(.*(?:\n[ \t]+\S.*)*)/gim)];
  return found.map(([, file = '', reason = '']) => ({
    file: visible(file).replace(/^[`"']|[`"']$/g, ''),
    reason: reason.replace(/\s+/g, ' ').trim(),
  }));
}

/** The lines that start like such a trailer, and lack the file or the reason. */
export async function brokenTestChangesIn(git: Git, range: string): Promise<string[]> {
  const messages = await git.text(['log', '--no-show-signature', '--format=%B', range, '--']);
  return messages.match(/^Test-Change:(?!.+?:(?: +\S| *\n[ \t]+\S)).*/gim) ?? [];
}

export async function signsCommits(git: Git): Promise<boolean> {
  return (await git.flag('commit.gpgSign')) === true;
}

/** Throws when git is set to sign commits, and cannot. */
export async function checkSigning(git: Git, tree: string): Promise<void> {
  if (!(await signsCommits(git))) return;
  const { code, stderr } = await git.run(['commit-tree', '--gpg-sign', '-m', 'ralph', tree]);
  const fix = 'Make its key available, or run "git config commit.gpgSign false".';
  if (code !== 0) throw new RunError(`Git is set to sign commits, and cannot. ${fix}`, stderr.trim());
}

async function log(git: Git, format: string, range: string): Promise<string> {
  return (await git.ask(['log', '--first-parent', '--no-show-signature', `--format=${format}`, range, '--'])) ?? '';
}
