import { join } from 'node:path';
import type { Agent } from '../../agents/choose.ts';
import { exists } from '../../git/files.ts';
import { isStateFile } from '../../journal/paths.ts';
import { settledRules } from '../../journal/rules.ts';
import { INSTRUCTION_FILES } from '../../text/agents-file.ts';
import { type Instructions, instructionsToGive, loadInstructions } from '../prompt/instructions.ts';
import type { State } from '../state.ts';
import type { Desk } from './desk.ts';

// What a prompt needs from git.

export async function instructionsFor(
  desk: Desk,
  { cli }: Agent,
  { base, tree, files }: State,
): Promise<Instructions[]> {
  const { trees } = desk.store;
  const present = INSTRUCTION_FILES.filter((path) => exists(join(desk.tree.files.root, path)));
  // On a person's machine, the commit that the work began on stands for the default branch.
  const readBase = (): Promise<Instructions[]> => loadInstructions((path) => trees.read(base, path));
  const trusted = desk.instructions ?? (present.length > 0 ? await readBase() : []);
  if (trusted.length === 0 && settledRules(files.journal).length === 0) return [];
  const inTree = await loadInstructions((path) => trees.read(tree, path));
  return instructionsToGive(trusted, inTree, cli?.readsItself(present) ?? [], files.journal);
}

export async function diffOfWork({ store, workspace, paths }: Desk, { base, tree }: State): Promise<string> {
  const own = (await store.trees.diff(base, tree)).flatMap(({ path }) => (isStateFile(path, paths) ? path : []));
  const work = await store.trees.withPathsFrom(tree, base, own);
  return workspace.git.text(['diff-tree', '-r', '--patch', '--find-renames', base, work, '--']);
}
