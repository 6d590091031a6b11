import type { Brief } from '../journal/outside.ts';
import { messageOf } from '../text/error.ts';
import { inlineMarkdown } from '../text/escape.ts';
import { withoutHiddenText } from '../text/hidden.ts';
import type { GitHub } from './api/client.ts';
import { digest, postOnce } from './api/comments.ts';
import type { Pull } from './api/queries.ts';
import { loadStyle } from './api/style.ts';
import { Images } from './images.ts';
import { identify } from './names.ts';
import { ownDescription } from './views/body.ts';

const MOST_NAMED = 20;

/** Fetches for each agent what it cannot. A failure is told, and does not stop the work. */
export function briefFor(github: GitHub, pull: Pull, send: typeof fetch, warn: (message: string) => void): Brief {
  const { issue, isAdopted } = identify(pull);
  const images = new Images(github, send);
  const warnOf =
    (what: string) =>
    (error: unknown): undefined =>
      void warn(`${what}: ${messageOf(error)}`);
  let named = 0;

  return async (phase, text, folder) => {
    const linked = [...text.matchAll(/^## Linked [a-z ]+#(\d+)/gm)].slice(0, 10).map(([, number]) => Number(number));
    const found = await images.of(text, [...(issue ? [issue] : []), pull.number, ...linked], folder);
    const missing = [...images.missing].slice(named, named + MOST_NAMED);
    named = images.missing.size;
    for (const [url, why] of missing) warn(`The image ${url} was not given to the agent: ${why}.`);
    if (missing.length > 0) {
      const lines = missing.map(([url, why]) => `- ${inlineMarkdown(`\`${url}\`: ${why}`, 400)}.`);
      const note = `⚠️ **Images and files that the agent has not seen.** If one matters, upload it here as an image, or describe it.\n\n${lines.join('\n')}`;
      const key = `images:${digest(missing.map(([url]) => url).join())}`;
      await postOnce(github, pull.number, key, note, pull.comments.nodes).catch(
        warnOf('The pull request could not be told'),
      );
    }
    const style =
      phase === 'review' && !isAdopted
        ? await loadStyle(github).catch(warnOf('The template could not be read'))
        : undefined;
    return { images: found, style, description: phase === 'review' ? descriptionOf(pull) : undefined };
  };
}

/** The text of a pull request that Ralph did not open may be an outsider's, and is then no agent's to read. */
function descriptionOf(pull: Pull): string | undefined {
  return identify(pull).isAdopted ? undefined : withoutHiddenText(ownDescription(pull.body)) || undefined;
}
