import { askedWait } from '../../git/retry.ts';

// What GitHub's failures mean.

interface Failure {
  status?: number;
  message?: string;
  response?: { headers?: Record<string, string | undefined> };
}

interface GraphqlAnswer {
  data?: { repository?: object | null } | null;
  errors?: { type?: string; message: string; path?: (string | number)[] }[];
}

// Something that is missing, or that the token may not read, is null in an answer that is otherwise good.
const PARTIAL = ['NOT_FOUND', 'FORBIDDEN'];

export function statusOf(error: unknown): number | undefined {
  return (error as Failure).status;
}

/** A query that ran out of GitHub's time or resources looks like this. */
export function isTooHeavy(error: unknown): boolean {
  const { status, message = '' } = error as Failure;
  return status === 502 || status === 504 || /resource limits|timeout|timed out/i.test(message);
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

/** GraphQL answers 200 to most faults. This throws them with the status that REST would give.
 * The paths that the token may not read are listed in the repository's `forbidden`. */
export function withoutPartialErrors<Response extends { data: GraphqlAnswer }>(
  response: Response,
  query: string,
): Response {
  const { data, errors = [] } = response.data;
  const fault = errors.find(({ type = '' }) => !PARTIAL.includes(type) || query.startsWith('mutation'));
  const forbidden = errors.flatMap(({ type, path = [] }) => (type === 'FORBIDDEN' ? path.join('.') : []));
  const repository = data?.repository && {
    repository: { ...data.repository, ...(forbidden.length > 0 && { forbidden }) },
  };
  if (data && !fault) return { ...response, data: { data: { ...data, ...repository } } };
  const { type, message } = fault ?? errors[0] ?? { message: 'Something went wrong' };
  const status = type?.startsWith('RATE_LIMIT') ? 429 : message.includes('Something went wrong') ? 502 : 422;
  throw Object.assign(new Error(message), { status, response });
}

/** Undefined when trying again would not help, or would take more than `patience`. */
export function waitAfter(failure: Failure, usual: number, patience: number): number | undefined {
  const wait = neededWait(failure, usual);
  return wait !== undefined && wait <= patience ? wait : undefined;
}

function neededWait({ status = 500, message = '', response }: Failure, usual: number): number | undefined {
  const asked = askedWait(response?.headers ?? {});
  if (status >= 500) return asked || usual;
  if (status !== 403 && status !== 429) return undefined;
  if (asked !== undefined) return asked || usual;
  return status === 429 || /rate limit/i.test(message) ? 60_000 : undefined;
}
