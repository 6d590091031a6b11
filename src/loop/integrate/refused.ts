import { pathsOf } from '../../git/trees.ts';
import { protectedPatchPath, savedPatchPath } from '../../journal/paths.ts';
import { costsAttempt } from '../../journal/result.ts';
import { byteLines } from '../../text/encoding.ts';
import { formatList } from '../../text/format.ts';
import { tail } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { bytesOf } from '../files.ts';
import type { Attempt, Pending, State, Verdict } from '../state.ts';

// A push that is refused for its content is a rejection. Each refusal takes more out of the attempt, until the rest can
// be saved: the lines that the server names, then the files. When it names none, the notes go, and then all the work.

/** A file that the server objects to, and the text of the lines that it names. */
interface Place {
  path: string;
  lines: string[];
}

const MOST_REFUSALS = 6;
const LOST_QUESTION = 'The agent has a question, but GitHub refused its words.';

export function isAboutSecret(said: string): boolean {
  return /secret/i.test(said);
}

/** `refused` is the state that the server would not take, and `said` its words. Undefined when nothing is left to try. */
export async function withoutRefused(
  run: Run,
  pending: Pending,
  refused: State,
  said: string,
): Promise<Pending | undefined> {
  // After a fault, an attempt is saved without having been judged.
  const { attempt, verdict = { record: { result: 'interrupted' } } } = pending;
  const { times = 0, commit, paths = [], hasLostNotes = false } = pending.refused ?? {};
  if (times >= MOST_REFUSALS) return undefined;

  const changed = pathsOf(await run.referee.trees.diff(attempt.start, attempt.protected?.tree ?? attempt.tree));
  const named = await placesIn(run, said, changed, attempt, refused);
  const dropsNotes = named.length === 0 || mentionsOf(run.paths.journal, said) !== undefined;
  const isLastResort = (named.length === 0 && hasLostNotes) || times === MOST_REFUSALS - 1;
  const places = isLastResort ? changed.map((path) => ({ path, lines: [] })) : named;
  const trim = (tree: string): Promise<string> => without(run, tree, attempt.start, places, paths);

  const allPaths = [...new Set([...paths, ...pathsOf(places)])];
  const lost = allPaths.length > 0 ? ` What it objects to in ${formatList(allPaths)} was thrown away.` : '';
  const reason = `GitHub refused the push for what it holds.${isLastResort ? ' All of the work was thrown away.' : lost} Do the task without that.`;
  const output = tail(said.replace(/^remote: ?/gm, ''), 3000);
  const question = dropsNotes && attempt.ending.kind === 'question' ? LOST_QUESTION : undefined;
  return {
    start: pending.start,
    attempt: {
      ...attempt,
      tree: await trim(attempt.tree),
      protected: attempt.protected && { ...attempt.protected, tree: await trim(attempt.protected.tree) },
      report: dropsNotes ? undefined : attempt.report,
      ending: question ? { kind: 'question', question } : attempt.ending,
    },
    verdict: rejected(verdict, { reason, output, question }, !dropsNotes && times === 0),
    refused: {
      ...{ times: times + 1, paths: allPaths, hasLostNotes: hasLostNotes || dropsNotes },
      commit: isAboutSecret(said) ? undefined : times === 0 ? refused.head : commit,
    },
  };
}

function rejected(
  { record, seconds }: Verdict,
  now: { reason: string; output: string; question?: string },
  keepsOld: boolean,
): Verdict {
  const keepsResult = costsAttempt(record.result) || record.result === 'interrupted' || record.question !== undefined;
  const both = (old: string | undefined, added: string, gap: string): string =>
    keepsOld && old ? old + gap + added : added;
  return {
    seconds,
    record: {
      ...{
        result: keepsResult ? record.result : 'rejected',
        gates: record.gates,
        question: now.question ?? record.question,
      },
      ...{ reason: both(record.reason, now.reason, ' '), output: both(record.output, now.output, '\n\n') },
    },
  };
}

/** The server names a file of the work or, when that was saved and not accepted, a line of its patch. */
async function placesIn(
  run: Run,
  said: string,
  changed: readonly string[],
  attempt: Attempt,
  { files }: State,
): Promise<Place[]> {
  const places: Place[] = [];
  for (const path of changed) {
    const numbers = mentionsOf(path, said);
    if (!numbers) continue;
    const lines = byteLines(await run.referee.trees.read(attempt.tree, path));
    places.push({ path, lines: numbers.flatMap((number) => lines[number - 1] ?? []) });
  }
  for (const patch of [savedPatchPath(files.paths, attempt), protectedPatchPath(files.paths, attempt.n)]) {
    const lines = byteLines(bytesOf(files, patch));
    const numbers = mentionsOf(patch, said);
    if (numbers?.length === 0 && /GH001|size|large/i.test(said))
      places.push(...(await largest(run, attempt.tree, changed)));
    for (const number of numbers ?? []) {
      const header = lines.slice(0, number).findLast((line) => line.startsWith('diff --git '));
      const path = changed.find((name) => header?.endsWith(` b/${name}\n`));
      const line = lines[number - 1] ?? '';
      if (path) places.push({ path, lines: line.startsWith('+') ? [line.slice(1)] : [] });
    }
  }
  return places;
}

/** The largest files, which together make up half of the work. */
async function largest({ referee }: Run, tree: string, paths: readonly string[]): Promise<Place[]> {
  const files = [];
  for (const path of paths) files.push({ path, size: (await referee.trees.read(tree, path))?.length ?? 0 });
  let rest = files.reduce((sum, { size }) => sum + size, 0) / 2;
  const isNeeded = ({ size }: { size: number }): boolean => {
    rest -= size;
    return rest + size > 0;
  };
  return files
    .sort((a, b) => b.size - a.size)
    .filter(isNeeded)
    .map(({ path }) => ({ path, lines: [] }));
}

/** The line numbers that follow a path in the text. Undefined when it is not there. */
function mentionsOf(path: string, text: string): number[] | undefined {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const found = [...text.matchAll(new RegExp(`(?<![\\w./-])${literal}(?::(\\d+))?(?!\\.?[\\w/-])`, 'g'))];
  return found.length > 0 ? found.flatMap(([, number]) => (number ? Number(number) : [])) : undefined;
}

async function without(
  { referee: { trees } }: Run,
  tree: string,
  start: string,
  places: readonly Place[],
  triedByLine: readonly string[],
): Promise<string> {
  let result = tree;
  const modes = new Map((await trees.diff(start, tree)).map(({ path, mode }) => [path, mode]));
  for (const { path, lines } of places.filter((place) => modes.has(place.path))) {
    // A key that begins on one line goes on over the next.
    const byLine =
      !triedByLine.includes(path) && lines.length > 0 && !lines.some((line) => line.includes('-----BEGIN'));
    const kept = byLine ? byteLines(await trees.read(result, path)).filter((line) => !lines.includes(line)) : [];
    result = await (kept.length > 0
      ? trees.withFiles(result, [{ path, mode: modes.get(path), content: Buffer.from(kept.join(''), 'latin1') }])
      : trees.withPathsFrom(result, start, [path]));
  }
  return result;
}
