import type { Git } from '../git.ts';

const FIRST_DEPTH = 64;

/**
 * Has `fetch` bring two commits, ever deeper in a shallow clone, until their merge base is sure. `fetch` gets git's flags,
 * and returns undefined to give up. `base` is undefined when they share no history.
 */
export async function fetchToMergeBase(
  git: Git,
  fetch: (flags: string[]) => Promise<[head: string, tip: string] | undefined>,
): Promise<{ head: string; tip: string; base: string | undefined } | undefined> {
  for (let depth = FIRST_DEPTH; ; depth *= 4) {
    const wasShallow = (await git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
    const refs = await fetch(['--no-tags', '--no-recurse-submodules', ...(wasShallow ? [`--depth=${depth}`] : [])]);
    if (!refs) return undefined;
    const [head = '', tip = ''] = (await git.text(['rev-parse', ...refs])).split('\n');
    const base = await git.ask(['merge-base', head, tip]);
    const isCut = wasShallow && (await git.text(['rev-list', '--max-parents=0', `${tip}..${head}`, '--'])) !== '';
    if (base && !isCut) return { head, tip, base };
    if (!wasShallow || depth > 2 ** 24) return { head, tip, base: undefined };
  }
}
