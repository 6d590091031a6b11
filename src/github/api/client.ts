import { setTimeout as sleep } from 'node:timers/promises';
import { BACKOFF_MS } from '../../git/backoff.ts';
import type { TokenSource } from '../../git/remote.ts';

/** The part of Octokit that Ralph uses, which the Action's and Probot's both have. */
export interface Transport {
  request(route: string, parameters: Record<string, unknown>): Promise<{ data: unknown }>;
}

export interface ClientOptions {
  transport: Transport;
  owner: string;
  repo: string;
  graphqlUrl: string;
  /** The repository's page. */
  webUrl: string;
  /** Left out when the transport brings its own. */
  token?: TokenSource;
  /** After this, failures are no longer waited out. */
  signal?: AbortSignal;
}

export interface CallOptions<Data> {
  /** For a request that must not be made twice: after a failure, finds out whether it took effect all the same. */
  landed?(): Promise<Data | undefined>;
  /** The longest wait between two tries, in milliseconds. */
  patience?: number;
}

interface Failure {
  status?: number;
  message?: string;
  response?: { headers?: Record<string, string | undefined> };
}

interface GraphqlAnswer<Data> {
  data?: Data | null;
  errors?: { type?: string; message: string; path?: unknown[] }[];
}

const TIMEOUT_MS = 30_000;
const PATIENCE_MS = 15 * 60_000;
// Something that is missing, or that the token may not read, is null in an answer that is otherwise good.
const PARTIAL = ['NOT_FOUND', 'FORBIDDEN'];

/** One repository on GitHub. Rate limits and server errors are waited out as GitHub asks. */
export class GitHub {
  readonly owner: string;
  readonly repo: string;
  readonly webUrl: string;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    ({ owner: this.owner, repo: this.repo, webUrl: this.webUrl } = options);
    this.#options = options;
  }

  /** `route` is like `GET /pulls/{pull_number}`, relative to the repository. */
  rest<Data>(route: string, parameters: Record<string, unknown> = {}, options: CallOptions<Data> = {}): Promise<Data> {
    const { owner, repo } = this;
    const fullRoute = route.replace(' ', ' /repos/{owner}/{repo}');
    return this.#retry(
      async (extra) =>
        (await this.#options.transport.request(fullRoute, { owner, repo, ...parameters, ...extra })).data as Data,
      options,
    );
  }

  /** Like `rest`, with undefined for a 404. */
  async find<Data>(route: string, parameters: Record<string, unknown>): Promise<Data | undefined> {
    try {
      return await this.rest<Data>(route, parameters);
    } catch (error) {
      if (statusOf(error) === 404) return undefined;
      throw error;
    }
  }

  /** Asks for `fields` of the repository. */
  async query<Data>(fields: string, options?: CallOptions<never>): Promise<Data> {
    const query = `query ($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    const { repository } = await this.graphql<{ repository: Data | null }>(
      query,
      { owner: this.owner, repo: this.repo },
      options,
    );
    if (!repository) throw new Error(`The token cannot read ${this.owner}/${this.repo}`);
    return repository;
  }

  graphql<Data>(query: string, variables: Record<string, unknown>, options: CallOptions<never> = {}): Promise<Data> {
    return this.#retry<Data>(async (extra) => {
      const response = await this.#options.transport.request(`POST ${this.#options.graphqlUrl}`, {
        query,
        variables,
        ...extra,
      });
      const { data, errors = [] } = response.data as GraphqlAnswer<Data>;
      const fault = errors.find(({ type = '' }) => !PARTIAL.includes(type) || query.startsWith('mutation'));
      if (data && !fault) return data;
      const { type, message } = fault ?? errors[0] ?? { message: 'Something went wrong' };
      const status = type?.startsWith('RATE_LIMIT') ? 429 : message.includes('Something went wrong') ? 502 : 422;
      throw Object.assign(new Error(message), { status, response });
    }, options);
  }

  async #retry<Data>(
    call: (extra: object) => Promise<Data>,
    { landed, patience = PATIENCE_MS }: CallOptions<Data>,
  ): Promise<Data> {
    const { token, signal } = this.#options;
    for (let failures = 0; ; failures++) {
      const used = token?.current();
      try {
        // Octokit's own retries would repeat a POST without looking.
        const request = { retries: 0, signal: AbortSignal.timeout(signal?.aborted ? 2000 : TIMEOUT_MS) };
        return await call({ request, ...(used && { headers: { authorization: `Bearer ${used}` } }) });
      } catch (error) {
        if (used && statusOf(error) === 401 && token?.fallBack(used)) continue;
        const wait = waitAfter(error as Failure, failures);
        if (wait === undefined || wait > (signal?.aborted ? 500 : patience)) throw error;
        await sleep(wait, undefined, { signal: signal?.aborted ? undefined : signal }).catch(() => {});
        const data = await landed?.();
        if (data !== undefined) return data;
      }
    }
  }
}

export function statusOf(error: unknown): number | undefined {
  return (error as Failure).status;
}

/** Undefined when trying again would not help. */
function waitAfter({ status = 500, message = '', response }: Failure, failures: number): number | undefined {
  const backoff = BACKOFF_MS[failures];
  if (backoff === undefined) return undefined;
  const headers = response?.headers ?? {};
  const isLimit = status === 403 || status === 429;
  if ((isLimit || status >= 500) && headers['retry-after']) return Number(headers['retry-after']) * 1000 || backoff;
  if (isLimit && headers['x-ratelimit-remaining'] === '0')
    return Math.max(backoff, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0);
  if (isLimit && (status === 429 || /rate limit/i.test(message))) return 60_000;
  return status >= 500 ? backoff : undefined;
}
