import { type Edit, lostLines } from '../edits.ts';
import { pathKinds } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { testsIn } from './inline-tests.ts';

/**
 * An edit to tests, with the old side as the base has it. What the same pull request added was never the project's
 * demand, so the work may change it freely.
 */
export async function sinceBase(
  referee: Referee,
  work: Work,
  { base, onBase }: { base: string; onBase: ReadonlyMap<string, Buffer> },
  edit: Edit,
  isInline: boolean,
): Promise<Edit> {
  const { path, before, after, kind } = edit;
  const lost = lostLines(before, after);
  if (kind === 'added' || edit.isAbridged || lost.length === 0) return edit;
  const file = String(onBase.get(path) ?? '');
  const original = isInline ? await testsIn(file, path) : file;
  if (original === before) return edit;
  if (!original) return (await wasMoved(referee, base, work, before)) ? edit : { ...edit, kind: 'added', before: '' };
  if (lostLines(original, before).length === 0) return { ...edit, before: original };
  // The base's version has been changed on purpose, and would fail. What is left of it must stay.
  const isOwn = lostLines(lost.join('\n'), original).length === lost.length;
  return isOwn ? { ...edit, kind: 'added', before: '' } : edit;
}

/** Whether an earlier commit only brought these tests here from a file of the base's. */
async function wasMoved({ trees, config }: Referee, base: string, { from }: Work, text: string): Promise<boolean> {
  const gone: string[] = [];
  for (const { path, kind } of await trees.diff(base, from)) {
    if (kind === 'added' || !pathKinds(config).isTest(path)) continue;
    const [was, is] = [await trees.read(base, path), await trees.read(from, path)];
    gone.push(...lostLines(`${was}`, `${is ?? ''}`));
  }
  return lostLines(text, gone.join('\n')).length < lostLines(text, '').length * 0.75;
}
