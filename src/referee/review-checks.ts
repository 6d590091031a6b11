import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { imageDimensionsFromData } from 'image-dimensions';
import { inTemporaryFolder, listFolder, makeFolder, readIfFile, statIfThere, writeFile } from '../git/files.ts';
import type { Check } from '../journal/records.ts';
import { oneLine } from '../text/visible.ts';
import { setupError } from '../workspace/setup.ts';
import { builds, type Gate, type GateRun, type GateRunner, isRed } from './gates/gates.ts';

// Runs the commands that a review has written to try each requirement.

/** The review's checks, and the files that they need, by their paths in `$RALPH_CHECKS`. */
export interface CheckSet {
  checks: readonly Check[];
  files: ReadonlyMap<string, Buffer>;
}

export interface CheckRun {
  status: 'passed' | 'failed';
  output: string;
  pictures: Picture[];
}

export interface Picture {
  /** As the check named it. */
  title: string;
  /** Made from its content. */
  name: string;
  content: Buffer;
}

export interface Side {
  gates: GateRunner;
  tree: string;
  /** How the project's gates did on the head, which tells those that build it. */
  baseline: readonly GateRun[];
  isBase?: boolean;
}

const TIMEOUT_MS = 3 * 60_000;
const PICTURES = { aCheck: 3, aTree: 8, bytes: 2 * 1024 * 1024, pixels: 40_000_000 };
// An SVG can hold a script.
const RASTER_TYPES = ['png', 'jpeg', 'gif', 'webp'];

/** Runs each check in a copy of this tree, as it is once it has been set up and built. */
export async function runChecks({ gates, tree, baseline, isBase }: Side, set: CheckSet): Promise<CheckRun[]> {
  const note = isBase ? 'a check, on the base' : 'a check, on the work';
  // What was built from the one tree must not answer for the other.
  await gates.clean();
  const failure = await gates.setUp(tree);
  if (failure && !isBase) throw setupError(failure);
  if (failure) return set.checks.map(() => ({ status: 'failed', output: failure.reason, pictures: [] }));
  await gates.run(tree, baseline.filter(builds), { note, expectFailure: true });

  const runs: CheckRun[] = [];
  let room = PICTURES.aTree;
  for (const check of set.checks) {
    const gate: Gate = {
      name: `"${oneLine(check.requirement, 60)}"`,
      kind: 'check',
      command: check.run,
      reportFile: 'off',
    };
    const run = await runCheck(gates, tree, gate, { files: set.files, note });
    const pictures = run.pictures.slice(0, room);
    room -= pictures.length;
    runs.push({ ...run, pictures });
  }
  return runs;
}

export function writeCheckFiles(folder: string, files: CheckSet['files']): void {
  makeFolder(folder);
  for (const [path, content] of files) writeFile(join(folder, path), content, 0o755);
}

function runCheck(
  gates: GateRunner,
  tree: string,
  gate: Gate,
  { files, note }: Pick<CheckSet, 'files'> & { note: string },
): Promise<CheckRun> {
  return inTemporaryFolder(async (folder) => {
    const env = { RALPH_CHECKS: join(folder, 'checks'), RALPH_SHOW: join(folder, 'show') };
    writeCheckFiles(env.RALPH_CHECKS, files);
    makeFolder(env.RALPH_SHOW);
    const round = { note, env, timeout: TIMEOUT_MS, expectFailure: true, keepsOutput: true };
    const [run] = (await gates.inCopy(tree, (runGates) => runGates(tree, [gate], round))) as [GateRun];
    // Its tree is thrown away, so it may write there.
    const hasPassed = !isRed(run) || run.cause === 'changed-files';
    const hang = run.cause === 'timeout' ? '\nIt did not end in time.' : '';
    return { status: hasPassed ? 'passed' : 'failed', output: run.output + hang, pictures: picturesIn(env.RALPH_SHOW) };
  }, gates.temp);
}

/** A link could lead to a file that the sandbox hides. */
function picturesIn(folder: string): Picture[] {
  const pictures: Picture[] = [];
  for (const title of statIfThere(folder)?.isDirectory() ? listFolder(folder).sort() : []) {
    const stat = statIfThere(join(folder, title));
    const content = stat?.isFile() && stat.size <= PICTURES.bytes ? readIfFile(join(folder, title)) : undefined;
    const image = content && imageDimensionsFromData(content);
    if (!content || !image || !RASTER_TYPES.includes(image.type) || image.width * image.height > PICTURES.pixels)
      continue;
    const digest = createHash('sha1').update(content).digest('hex').slice(0, 12);
    if (pictures.push({ title, name: `${digest}.${image.type}`, content }) === PICTURES.aCheck) break;
  }
  return pictures;
}
