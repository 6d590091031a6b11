import { join } from 'node:path';
import { writeFile } from '../git/files.ts';
import type { Briefing } from '../journal/outside.ts';
import { messageOf } from '../text/error.ts';
import type { GitHub } from './api/client.ts';

const MOST_IMAGES = 10;
const MOST_BYTES = 10 * 2 ** 20;
const MOST_REDIRECTS = 3;
const TIMEOUT_MS = 30_000;
const EXTENSIONS: Record<string, string> = { png: 'png', jpeg: 'jpg', gif: 'gif', webp: 'webp', 'svg+xml': 'svg' };
const LINKED =
  /!\[[^\]\n]*\]\(\s*<?(https?:[^\s)>]+)|<img\b[^>]*?\bsrc=["']?(https?:[^\s"'>]+)|(https?:\/\/[\w.:-]+\/user-attachments\/[^\s)>"'\]]+)/gi;
// Where github.com keeps uploads, and sends a browser on to.
const UPLOAD_HOSTS =
  /^((private-)?user-images\.githubusercontent\.com|github-production-user-asset-\w+\.s3\.amazonaws\.com)$/;

export function imagesIn(markdown: string): string[] {
  return [...new Set([...markdown.matchAll(LINKED)].map((match) => `${match.slice(1).find(Boolean)}`))];
}

/** Whether it is a file that someone has uploaded to this GitHub. Anyone can put any other address in an issue. */
export function isAttachment(address: string, webUrl: string): boolean {
  if (!URL.canParse(address)) return false;
  const [url, server] = [new URL(address), new URL(webUrl)];
  if (url.username || url.password) return false;
  if (url.origin === server.origin)
    return /^\/(user-attachments|storage\/user|[^/]+\/[^/]+\/assets)\//.test(url.pathname);
  const isOwnHost =
    url.host === `media.${server.host}` || (server.host === 'github.com' && UPLOAD_HOSTS.test(url.host));
  return isOwnHost && url.protocol === server.protocol;
}

/** Fetches the images of an issue and its pull request, once each. No request for one carries the token. */
export class Images {
  /** Why, by address. */
  readonly missing = new Map<string, string>();
  readonly #github: GitHub;
  readonly #fetch: typeof fetch;
  readonly #files = new Map<string, { bytes: Buffer; name: string }>();

  constructor(github: GitHub, send: typeof fetch) {
    this.#github = github;
    this.#fetch = send;
  }

  /** `numbers` are the issues and pull requests that `text` may have come from. */
  async of(text: string, numbers: readonly number[], folder: string): Promise<Briefing['images']> {
    const urls = imagesIn(text);
    let signed: Promise<string[]> | undefined;
    let tries = 0;
    for (const url of urls.filter((one) => !this.#files.has(one) && !this.missing.has(one))) {
      try {
        if (!isAttachment(url, this.#github.webUrl)) throw new Error('it is not an attachment on this GitHub');
        if (this.#files.size >= MOST_IMAGES || ++tries > 2 * MOST_IMAGES)
          throw new Error(`only ${MOST_IMAGES} are fetched`);
        const { bytes, extension } = await this.#download(url).catch(async (error: unknown) => {
          // In a private repository only the rendered text has an address that works, and only for minutes.
          signed ??= this.#signedUrls(numbers).catch(() => []);
          const id = `${new URL(url).pathname.split('/').at(-1)}`;
          const other = (await signed).find((one) => one !== url && id && one.includes(id));
          return other ? this.#download(other) : Promise.reject(error);
        });
        this.#files.set(url, { bytes, name: `image-${this.#files.size + 1}.${extension}` });
      } catch (error) {
        this.missing.set(url, messageOf(error));
      }
    }
    const wanted = [...this.#files].filter(([url]) => urls.includes(url));
    for (const [, { bytes, name }] of wanted) writeFile(join(folder, name), bytes);
    return wanted.map(([url, { name }]) => ({ url, file: join(folder, name) }));
  }

  async #download(url: string, redirects = 0): Promise<{ bytes: Buffer; extension: string }> {
    if (!isAttachment(url, this.#github.webUrl) || redirects > MOST_REDIRECTS)
      throw new Error('GitHub sent Ralph on to another address, such as its sign-in page');
    const ended = new AbortController();
    const signal = AbortSignal.any([ended.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    try {
      const { status, headers, body } = await this.#fetch(url, { redirect: 'manual', signal });
      const next = headers.get('location');
      if (next) return await this.#download(new URL(next, url).href, redirects + 1);
      if (status !== 200 || !body) throw new Error(`GitHub answered ${status}`);
      const extension = EXTENSIONS[`${/^image\/([\w+]+)/.exec(headers.get('content-type') ?? '')?.[1]}`];
      if (!extension) throw new Error('it is not an image');
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of body) {
        size += chunk.length;
        if (size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 2 ** 20} MiB`);
        chunks.push(chunk);
      }
      return { bytes: Buffer.concat(chunks), extension };
    } finally {
      ended.abort();
    }
  }

  async #signedUrls(numbers: readonly number[]): Promise<string[]> {
    const { rest, repo } = this.#github;
    const rendered: (string | undefined)[] = [];
    for (const number of numbers) {
      const asked = { ...repo, issue_number: number, mediaType: { format: 'full' }, request: { patience: 1000 } };
      const { data: issue } = await rest.issues.get(asked);
      const comments = issue.comments > 0 ? (await rest.issues.listComments({ ...asked, per_page: 100 })).data : [];
      const onCode = issue.pull_request
        ? (
            await rest.pulls.listReviewComments({
              ...asked,
              issue_number: undefined,
              pull_number: number,
              per_page: 100,
              direction: 'desc',
            })
          ).data
        : [];
      rendered.push(...[issue, ...comments, ...onCode].map(({ body_html: html }) => html));
    }
    return imagesIn(rendered.join('\n')).map((url) => url.replaceAll('&amp;', '&'));
  }
}
