// What GitHub's failures mean.

interface Failure {
  status?: number;
  message?: string;
  response?: { headers?: Record<string, string | undefined> };
}

interface GraphqlAnswer {
  data?: unknown;
  errors?: { type?: string; message: string }[];
}

// Something that is missing, or that the token may not read, is null in an answer that is otherwise good.
const PARTIAL = ['NOT_FOUND', 'FORBIDDEN'];

export function statusOf(error: unknown): number | undefined {
  return (error as Failure).status;
}

/** The data of a call, or undefined for a 404. */
export async function unlessMissing<Data>(call: Promise<{ data: Data }>): Promise<Data | undefined> {
  try {
    return (await call).data;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** GraphQL answers 200 to most faults. This throws them with the status that REST would give. */
export function withoutPartialErrors<Response extends { data: GraphqlAnswer }>(
  response: Response,
  query: string,
): Response {
  const { data, errors = [] } = response.data;
  const fault = errors.find(({ type = '' }) => !PARTIAL.includes(type) || query.startsWith('mutation'));
  if (data && !fault) return { ...response, data: { data } };
  const { type, message } = fault ?? errors[0] ?? { message: 'Something went wrong' };
  const status = type?.startsWith('RATE_LIMIT') ? 429 : message.includes('Something went wrong') ? 502 : 422;
  throw Object.assign(new Error(message), { status, response });
}

/** Undefined when trying again would not help, or would take more than `patience`. */
export function waitAfter(failure: Failure, usual: number, patience: number): number | undefined {
  const wait = askedWait(failure, usual);
  return wait !== undefined && wait <= patience ? wait : undefined;
}

function askedWait({ status = 500, message = '', response }: Failure, usual: number): number | undefined {
  const headers = response?.headers ?? {};
  const isLimit = status === 403 || status === 429;
  if ((isLimit || status >= 500) && headers['retry-after']) return Number(headers['retry-after']) * 1000 || usual;
  if (isLimit && headers['x-ratelimit-remaining'] === '0')
    return Math.max(usual, Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 0);
  if (isLimit && (status === 429 || /rate limit/i.test(message))) return 60_000;
  return status >= 500 ? usual : undefined;
}
