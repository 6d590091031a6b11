import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/core';
import { paginateGraphQL } from '@octokit/plugin-paginate-graphql';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { restEndpointMethods } from '@octokit/plugin-rest-endpoint-methods';
import type { EndpointDefaults } from '@octokit/types';
import type { TokenSource } from '../../git/remote/credentials.ts';
import { retry } from '../../git/retry.ts';
import { formatSeconds } from '../../text/format.ts';
import { isTooHeavy, statusOf, waitAfter, withoutPartialErrors } from './failures.ts';

export interface ClientOptions {
  /** The Action's Octokit or Probot's. Each request is sent through it. */
  transport: Pick<Octokit, 'request'>;
  owner: string;
  repo: string;
  graphqlUrl: string;
  /** The repository's page. */
  webUrl: string;
  /** Left out when the transport brings its own. */
  token?: TokenSource;
  /** After either of these, failures are no longer waited out. After `signal`, the job has only seconds left. */
  signal?: AbortSignal;
  deadline?: AbortSignal;
  log?(message: string): void;
}

/** Ralph's own options for a call, given as its `request`. */
export type CallOptions = {
  /** For a call that must not be made twice: after a failure, finds the data if it took effect all the same. */
  landed?(): Promise<unknown>;
  /** The longest wait between two tries, in milliseconds. */
  patience?: number;
  /** The caller can ask for less, so a query that is too heavy is not repeated. */
  canShrink?: boolean;
  /** It is one of many, and waits for the next hour rather than take the token's last requests. */
  sparesLimit?: boolean;
};

const Api = Octokit.plugin(restEndpointMethods, paginateRest, paginateGraphQL);
type Api = InstanceType<typeof Api>;
type Response = Awaited<ReturnType<Api['request']>>;

const TIMEOUT_MS = 30_000;
const LATE_TIMEOUT_MS = 10_000;
// About a minute and a half of an outage.
const RETRIES = 9;
// A token's limit starts anew each hour.
const PATIENCE_MS = 61 * 60_000;
// For the repository's other jobs, and for a `/ralph stop`.
const SPARED_REQUESTS = 100;

/** One repository on GitHub. Rate limits and server errors are waited out as GitHub asks. */
export class GitHub {
  /** The parameters that name it in a REST call. */
  readonly repo: { owner: string; repo: string };
  readonly webUrl: string;
  readonly rest: Api['rest'];
  readonly paginate: Api['paginate'];
  readonly graphql: Api['graphql'];
  readonly #options: ClientOptions;
  readonly #impatient: AbortSignal;
  /** When the REST limit starts anew, while little of it is left. */
  #scarceUntil = 0;

  constructor(options: ClientOptions) {
    this.repo = { owner: options.owner, repo: options.repo };
    this.webUrl = options.webUrl;
    this.#options = options;
    this.#impatient = AbortSignal.any([options.signal ?? [], options.deadline ?? []].flat());
    const api = new Api({ baseUrl: options.transport.request.endpoint.DEFAULTS.baseUrl });
    api.hook.wrap('request', (_, endpoint) => this.#send(endpoint));
    ({ rest: this.rest, paginate: this.paginate, graphql: this.graphql } = api);
  }

  /** Asks for `fields` of the repository. */
  async query<Data>(fields: string, request: CallOptions = {}): Promise<Data> {
    return this.#readable(
      await this.graphql<{ repository: Data | null }>(repositoryQuery(fields), { ...this.repo, request }),
    );
  }

  /** Like `query`, for fields with one connection that is paged by `$cursor`. */
  async *pages<Data>(fields: string, cursor?: string | null, request: CallOptions = {}): AsyncGenerator<Data> {
    const query = repositoryQuery(fields, ', $cursor: String');
    for await (const page of this.graphql.paginate.iterator<{ repository: Data | null }>(query, {
      ...this.repo,
      cursor,
      request,
    }))
      yield this.#readable(page);
  }

  #readable<Data>({ repository }: { repository: Data | null }): Data {
    if (!repository) throw new Error(`The token cannot read ${this.repo.owner}/${this.repo.repo}`);
    return repository;
  }

  async #send({ request, ...endpoint }: Required<EndpointDefaults>): Promise<Response> {
    const { transport, graphqlUrl, token, signal, deadline } = this.#options;
    const { landed, canShrink, sparesLimit, patience = PATIENCE_MS } = request as CallOptions;
    const isGraphql = endpoint.url.endsWith('/graphql') && 'query' in endpoint;
    const send = async (): Promise<Response> => {
      const used = token?.current();
      try {
        const response = await transport.request({
          ...endpoint,
          url: isGraphql ? graphqlUrl : endpoint.url,
          headers: { ...endpoint.headers, ...(used && { authorization: `Bearer ${used}` }) },
          // Probot's own retries would repeat a POST without looking.
          request: {
            retries: 0,
            signal: AbortSignal.timeout(signal?.aborted ? 2000 : deadline?.aborted ? LATE_TIMEOUT_MS : TIMEOUT_MS),
          },
        });
        if (isGraphql) return withoutPartialErrors(response, `${endpoint.query}`);
        const { 'x-ratelimit-remaining': left, 'x-ratelimit-reset': reset } = response.headers;
        this.#scarceUntil = Number(left) < SPARED_REQUESTS ? Number(reset) * 1000 : 0;
        return response;
      } catch (error) {
        if (used && statusOf(error) === 401 && token?.fallBack(used)) return send();
        throw error;
      }
    };
    const sendUnlessLanded = async (isRepeat: boolean): Promise<Response> => {
      const data = isRepeat ? await landed?.() : undefined;
      return data === undefined ? send() : { status: 200, url: endpoint.url, headers: {}, data };
    };
    if (sparesLimit) await this.#awaitNextHour();
    return retry(sendUnlessLanded, {
      retries: RETRIES,
      signal: this.#impatient,
      waitAfter: (error, usual) => (canShrink && isTooHeavy(error) ? undefined : waitAfter(error, usual, patience)),
    });
  }

  async #awaitNextHour(): Promise<void> {
    const wait = Math.min(this.#scarceUntil - Date.now(), PATIENCE_MS);
    if (!(wait > 0) || this.#impatient.aborted) return;
    this.#options.log?.(`The token has few requests left this hour, so Ralph waits ${formatSeconds(wait / 1000)}.`);
    await sleep(wait, undefined, { signal: this.#impatient }).catch(() => {});
  }
}

function repositoryQuery(fields: string, moreVariables = ''): string {
  return `query ($owner: String!, $repo: String!${moreVariables}) { repository(owner: $owner, name: $repo) { ${fields} } }`;
}
