import { RunError } from '../journal/outcome.ts';
import type { Git } from './git.ts';

// Questions about a branch's commits.

/** The commit of each iteration in `range`, by its trailer, which survives a rebase. */
export async function iterationCommits(git: Git, range: string): Promise<Map<number, string>> {
  const lines = await log(git, '%H %(trailers:key=Ralph-Iteration,valueonly,separator=%x20)', range);
  const found = [...lines.matchAll(/^(\w+) (\d+)$/gm)].reverse();
  return new Map(found.map(([, commit = '', number]) => [Number(number), commit]));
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
    file: file.replace(/^[`"']|[`"']$/g, ''),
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
