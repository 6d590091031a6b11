import { join } from 'node:path';
import { NO_SPACE } from '../../exec/disk.ts';
import { modifiedAt, passesLink, readIfFile, readStored } from '../../git/files.ts';
import type { FileChange } from '../../git/status.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import { isStateFile } from '../../journal/paths.ts';
import { pathKinds } from '../../referee/paths.ts';
import { toDocument } from '../../text/document.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Secrets } from '../../text/secrets.ts';
import { visible } from '../../text/visible.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { removeAll } from '../../workspace/copy.ts';
import { takeSnapshot } from '../../workspace/snapshot.ts';
import type { PrivateTree } from '../../workspace/tree.ts';
import { type Contents, isInFolder, type StateFiles, textOf } from '../files.ts';
import { judgePlace } from '../schedule.ts';
import type { Baseline, Begun, Patches, Product } from '../state.ts';
import { failureOf } from '../stops.ts';
import type { WorkersOptions } from './desk.ts';

/** What an agent was given. */
export interface Given {
  product: Product;
  /** Ralph's own files, as they were put on disk for it. */
  placed: Contents;
  startedAt: number;
}

type Place = WorkersOptions & { tree: Pick<PrivateTree, 'files' | 'keptEdits' | 'entries'> };
type Collected = Product & { patches: Patches };

/** Takes out of a tree what its agent has made. A planner makes only a plan, and a reviewer nothing. */
export async function collect(
  place: Place,
  begun: Begun,
  given: Given,
  known: { baseline?: Baseline; files: StateFiles },
): Promise<Collected> {
  const isByProduct = byProductsOf(place, begun, known.baseline);
  if (begun.phase === 'build') return collectWork(place, begun, given, isByProduct);
  const changes = await place.tree.files.scan();
  const code = changes.filter((change) => !isStateFile(change.path, place.paths) && !isByProduct(change));
  place.workspace.announceDrop(place.emit, pathsOf(code), 'planning and review change no code');
  return { ...given.product, ...(begun.phase === 'plan' && readDraft(place, known.files)), patches: {} };
}

async function collectWork(
  place: Place,
  begun: Begun,
  given: Given,
  isByProduct: (change: Change) => boolean,
): Promise<Collected> {
  const { workspace, store, tree: own, emit } = place;
  const { files, keptEdits } = own;
  const { start } = given.product;
  const isNamed = (path: string): boolean => `${begun.title}\n${begun.task?.details}`.includes(path);
  const isAsPlaced = ({ path }: Change): boolean =>
    given.placed.get(path)?.equals(readStored(join(files.root, path))?.content ?? Buffer.of(0)) ?? false;
  const select = (changes: FileChange[]): FileChange[] => {
    // An agent that runs the tests leaves the same files as a gate. But a gate may write a default for what the task asks for.
    const leftOut = changes.filter((change) => isByProduct(change) && !isNamed(change.path));
    const message = `Left out of the work, since the gates write them too: ${formatList(pathsOf(leftOut))}.`;
    if (leftOut.length > 0) emit({ type: 'notice', level: 'info', message });
    return changes.filter((change) => !leftOut.includes(change) && !isAsPlaced(change));
  };
  const { secrets } = workspace.environments;
  const options = {
    secrets,
    isCommitted: (text: string) => workspace.trees.holdsText(start, text),
    keptEdits,
    submodules: workspace.submodules,
    shown: start,
    select,
    isNamed,
    startedAt: given.startedAt,
  };
  const snapshot = await takeSnapshot(files, options).catch(async (error: unknown) => {
    if (!NO_SPACE.test(failureOf(error, secrets).detail ?? '')) throw error;
    // What the tree holds outside git is no part of the work, and may be what has filled the disk.
    await removeAll(own.entries().map((path) => join(files.root, path)));
    return takeSnapshot(files, options);
  });

  const { tree, whole, guarded } = await setApart(place, given.product.tree, snapshot.tree);
  const clash =
    keptEdits.clashes.length > 0 &&
    `The change to ${formatList(keptEdits.clashes)} runs into an edit that was there before, and that must not be committed. Leave the lines that "git diff" shows there as they are.`;
  const earlier = await workspace.trees.diff(start, given.product.tree);
  const wasWritten = ({ path }: Change): boolean => modifiedAt(join(files.root, path)) > given.startedAt;
  return {
    ...given.product,
    tree,
    protected: guarded.length > 0 ? guarded : undefined,
    refusal: [snapshot.refusal, clash].filter(Boolean).join(' ') || undefined,
    isUntouched: tree === given.product.tree && earlier.length > 0 && !earlier.some(wasWritten),
    patches: {
      work: tree === start ? undefined : await store.patcher.make(start, tree),
      protected: guarded.length > 0 ? await store.patcher.make(tree, whole) : undefined,
    },
  };
}

/** Tells the new files that a gate has been seen to write. Their names may hold the worker's number. */
function byProductsOf(
  { config }: Place,
  { place }: Begun,
  baseline: Baseline | undefined,
): (change: Change) => boolean {
  const created = baseline?.runs.flatMap((run) => run.created ?? []) ?? [];
  const paths = new Set(created.flatMap((path) => [path, path.replaceAll(String(judgePlace(config)), String(place))]));
  return ({ path, kind }) => kind === 'added' && paths.has(path) && !isDependencyFile(path);
}

/** Takes Ralph's own files out of what leads from one tree to the other, which leaves `whole`, and then the protected ones. */
export async function setApart(
  place: Place,
  from: string,
  to: string,
): Promise<{ tree: string; whole: string; guarded: string[] }> {
  const { workspace, paths, config, emit } = place;
  const { trees } = workspace;
  const changes = await trees.diff(from, to);
  const moved = await movedStateFiles(place, from, to, changes);
  const own = pathsOf(changes).filter((path) => isStateFile(path, paths) || moved.has(path));
  workspace.announceDrop(emit, own, 'during an iteration only the loop may change the plan and its notes');
  const whole = await trees.withPathsFrom(to, from, own);
  const guarded = pathsOf(changes)
    .filter((path) => !own.includes(path))
    .filter(pathKinds(config).isProtected);
  return { tree: await trees.withPathsFrom(whole, from, guarded), whole, guarded };
}

/** New files that are only the plan, or a file of `.ralph/`, under another name. Moving those is no work. */
async function movedStateFiles(
  { workspace, paths }: Place,
  from: string,
  to: string,
  changes: readonly Change[],
): Promise<Set<string>> {
  const unticked = async (tree: string, path: string): Promise<string> =>
    String(await workspace.trees.read(tree, path)).replace(/\[[ xX]\]|\b(true|false)\b/g, '');
  const gone = new Set<string>();
  for (const { path, kind } of changes)
    if (kind === 'deleted' && isStateFile(path, paths)) gone.add(await unticked(from, path));
  const moved = new Set<string>();
  for (const { path, kind } of gone.size > 0 ? changes : [])
    if (kind === 'added' && gone.has(await unticked(to, path))) moved.add(path);
  return moved;
}

function readDraft({ workspace, paths, tree }: Place, files: StateFiles): Pick<Product, 'draft' | 'refusal'> {
  const { root } = tree.files;
  try {
    // A link could lead to a file that the sandbox hides.
    const limit = { what: `The plan ${paths.plan}`, bytes: LIMITS.planBytes };
    const bytes = passesLink(root, paths.plan) ? undefined : readIfFile(join(root, paths.plan), limit);
    const text = bytes ? decode(bytes) : '';
    if (!text.trim()) return { refusal: `Nothing was written to ${paths.plan}.` };
    if (workspace.environments.secrets.foundIn(visible(text)))
      return { refusal: "It holds one of this run's credentials." };
    // A plan elsewhere is its owner's, and keeps its line ends.
    const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
    const shown = withoutNewSecrets(visible(text), textOf(files.planFile), workspace.environments.secrets);
    const clean = isInFolder(paths.plan, paths) ? toDocument(shown) : shown.replaceAll('\n', lineEnd);
    return { draft: { text: clean, from: textOf(files.planFile) } };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

/** A line that the plan had already stays as it is, since it may be a command. */
function withoutNewSecrets(text: string, before: string, secrets: Secrets): string {
  const known = new Set(before.split(/\r?\n/));
  return text.replace(/.+/g, (line) => (known.has(line) ? line : secrets.redact(line)));
}
