import { pathsOf } from '../../git/trees.ts';
import { protectedPatchPath } from '../../journal/paths.ts';
import { costsAttempt } from '../../journal/result.ts';
import { formatList } from '../../text/format.ts';
import { tail } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import { bytesOf } from '../files.ts';
import type { Attempt, Pending, State, Verdict } from '../state.ts';

// A push that is refused for its content is a rejection. Each refusal takes more out of the work, until the rest can be
// saved: the lines that the server names, then the files, and when it names none, all of it.

/** A file that the server objects to, and the text of the lines that it names. */
interface Place {
  path: string;
  lines: string[];
}

const MOST_REFUSALS = 5;

/** `refused` is the state that the server would not take, and `said` its words. Undefined when nothing is left to try. */
export async function withoutRefused(
  run: Run,
  pending: Pending,
  refused: State,
  said: string,
): Promise<Pending | undefined> {
  const { attempt, verdict } = pending;
  const { times = 0, commit } = pending.refused ?? {};
  if (times >= MOST_REFUSALS || !verdict) return undefined;

  const changed = pathsOf(await run.referee.trees.diff(attempt.start, attempt.protected?.tree ?? attempt.tree));
  const named = await placesIn(run, said, changed, attempt, refused);
  const blamesNotes = named.length === 0;
  const isLastResort = (blamesNotes && times > 0) || times === MOST_REFUSALS - 1;
  const places = isLastResort ? changed.map((path) => ({ path, lines: [] })) : named;
  const trim = (tree: string): Promise<string> => without(run, tree, attempt.start, places, times === 0);

  const lost = places.length > 0 ? ` What it objects to in ${formatList(pathsOf(places))} was thrown away.` : '';
  const reason = `GitHub refused the push for what it holds.${lost} Do the task without that.`;
  return {
    attempt: {
      ...attempt,
      tree: await trim(attempt.tree),
      protected: attempt.protected && { ...attempt.protected, tree: await trim(attempt.protected.tree) },
      report: blamesNotes ? undefined : attempt.report,
    },
    verdict: rejected(verdict, reason, tail(said.replace(/^remote: ?/gm, ''), 3000), !blamesNotes && times === 0),
    refused: { times: times + 1, commit: /secret/i.test(said) ? undefined : times === 0 ? refused.head : commit },
  };
}

function rejected({ record, seconds }: Verdict, reason: string, output: string, keepsOld: boolean): Verdict {
  const keepsResult = costsAttempt(record.result) || record.result === 'interrupted' || record.question !== undefined;
  const both = (old: string | undefined, added: string, gap: string): string =>
    keepsOld && old ? old + gap + added : added;
  return {
    seconds,
    record: {
      ...{ result: keepsResult ? record.result : 'rejected', gates: record.gates, question: record.question },
      ...{ reason: both(record.reason, reason, ' '), output: both(record.output, output, '\n\n') },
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
    const lines = linesOf(await run.referee.trees.read(attempt.tree, path));
    places.push({ path, lines: numbers.flatMap((number) => lines[number - 1] ?? []) });
  }
  for (const patch of [files.paths.attempt, protectedPatchPath(files.paths, attempt.n)]) {
    const lines = linesOf(bytesOf(files, patch));
    for (const number of mentionsOf(patch, said) ?? []) {
      const header = lines.slice(0, number).findLast((line) => line.startsWith('diff --git '));
      const path = changed.find((name) => header?.endsWith(` b/${name}\n`));
      const line = lines[number - 1] ?? '';
      if (path) places.push({ path, lines: line.startsWith('+') ? [line.slice(1)] : [] });
    }
  }
  return places;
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
  byLine: boolean,
): Promise<string> {
  let result = tree;
  const modes = new Map((await trees.diff(start, tree)).map(({ path, mode }) => [path, mode]));
  for (const { path, lines } of places.filter((place) => modes.has(place.path))) {
    // A key that begins on one line goes on over the next.
    const isWhole = byLine && lines.length > 0 && !lines.some((line) => line.includes('-----BEGIN'));
    const kept = isWhole ? linesOf(await trees.read(result, path)).filter((line) => !lines.includes(line)) : [];
    result = await (kept.length > 0
      ? trees.withFiles(result, [{ path, mode: modes.get(path), content: Buffer.from(kept.join(''), 'latin1') }])
      : trees.withPathsFrom(result, start, [path]));
  }
  return result;
}

function linesOf(bytes: Buffer | undefined): string[] {
  return bytes?.toString('latin1').split(/(?<=\n)/) ?? [];
}
