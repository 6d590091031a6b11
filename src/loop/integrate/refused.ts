import type { RefusedContent } from '../../git/publisher.ts';
import { pathsOf } from '../../git/trees.ts';
import { LOG } from '../../journal/paths.ts';
import { costsAttempt } from '../../journal/result.ts';
import { byteLines } from '../../text/encoding.ts';
import { formatList } from '../../text/format.ts';
import { tail } from '../../text/visible.ts';
import type { Store } from '../context.ts';
import type { Ended, Judged, Verdict } from '../state.ts';

// A push that is refused for its content is a rejection. What the server names is dropped, once, and the rest is saved
// for the next attempt. If that is refused too, only the cost is recorded.

const TOO_LARGE = /GH001|size|large/i;
const SECRET = /secret/i;
const LOST_QUESTION = 'The agent has a question, but GitHub refused its words.';

export async function withoutRefused(
  store: Store,
  attempt: Ended,
  verdict: Verdict | undefined,
  error: RefusedContent,
): Promise<Judged> {
  const { n, start, refused, patches } = attempt;
  const said = error.detail ?? '';
  const named = refused ? [] : await filesNamedIn(said, store, attempt);
  // A rule that names nothing would refuse the next attempt too, and this one's work is safe on the log.
  const isBeyondAgent = attempt.isOnLog && verdict?.accepted && named.length === 0 && !SECRET.test(said);
  if (refused?.isEmptied || isBeyondAgent) throw error;

  const tree = refused ? start : await store.trees.withPathsFrom(attempt.tree, start, named);
  const dropsWords =
    named.length === 0 || [LOG.journal, LOG.progress, LOG.attempt(n)].some((name) => said.includes(name));
  const { result = 'rejected', question } = verdict?.record ?? {};
  const keepsResult = costsAttempt(result) || result === 'interrupted' || question !== undefined;
  const lost = refused ? 'all of the work' : formatList([...named, ...(dropsWords ? ["the agent's own words"] : [])]);
  return {
    ...attempt,
    status: 'judged',
    tree,
    ...(dropsWords && { report: undefined, lastWords: undefined, checkFiles: undefined }),
    patches: {
      work: tree === start ? undefined : await store.patcher.make(start, tree),
      protected: refused || said.includes(LOG.protectedPatch(n)) ? undefined : patches.protected,
    },
    refused: {
      isEmptied: refused !== undefined,
      tree: SECRET.test(said) ? undefined : (refused?.tree ?? attempt.tree),
    },
    verdict: {
      seconds: verdict?.seconds,
      record: {
        result: keepsResult ? result : 'rejected',
        objection: 'push-refused',
        reason: `GitHub refused the push for what it holds. Thrown away: ${lost}. Do the task without that.`,
        output: tail(said.replace(/^remote: ?/gm, ''), 3000),
        question: question !== undefined && dropsWords ? LOST_QUESTION : question,
      },
    },
  };
}

/** The server names a file of the work, or else a line of its patch, or that the patch is too large. */
async function filesNamedIn(said: string, { trees }: Store, { n, start, tree, patches }: Ended): Promise<string[]> {
  const changed = pathsOf(await trees.diff(start, tree));
  const named = changed.filter((path) => linesNamed(path, said));
  const numbers = linesNamed(LOG.patch(n), said);
  if (!numbers) return named;

  const sections = new Map<string, { first: number; bytes: number }>();
  let section = { first: 0, bytes: 0 };
  for (const [index, line] of byteLines(patches.work).entries()) {
    const path = line.startsWith('diff --git ') ? changed.find((one) => line.endsWith(` b/${one}\n`)) : undefined;
    if (path) section = { first: index + 1, bytes: 0 };
    if (path) sections.set(path, section);
    section.bytes += line.length;
  }
  const all = [...sections];
  const atLines = numbers.flatMap((number) => all.findLast(([, { first }]) => first <= number)?.[0] ?? []);
  const largest = all
    .sort(([, a], [, b]) => b.bytes - a.bytes)
    .slice(0, 1)
    .map(([path]) => path);
  return [...new Set([...named, ...(numbers.length === 0 && TOO_LARGE.test(said) ? largest : atLines)])];
}

/** The line numbers that follow a path in the text. Undefined when it is not there. */
function linesNamed(path: string, text: string): number[] | undefined {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const found = [...text.matchAll(new RegExp(`(?<![\\w./-])${literal}(?::(\\d+))?(?!\\.?[\\w/-])`, 'g'))];
  return found.length > 0 ? found.flatMap(([, number]) => (number ? Number(number) : [])) : undefined;
}
