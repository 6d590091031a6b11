/** An answer that GitHub gives instead of doing what was asked. `type` is how GraphQL names it. */
export class Refusal extends Error {
  constructor(status, message, { type, errors } = {}) {
    super(errors ? `${message}: ${JSON.stringify(errors)}` : message);
    this.status = status;
    this.type = type;
    this.body = { message, errors, documentation_url: 'https://docs.github.com/rest', status: String(status) };
  }
}

export const notFound = (message = 'Not Found') => new Refusal(404, message, { type: 'NOT_FOUND' });

export const forbidden = (message = 'Resource not accessible by integration') =>
  new Refusal(403, message, { type: 'FORBIDDEN' });

export const unprocessable = (message) => new Refusal(422, message, { type: 'UNPROCESSABLE' });

/** The reason is in `errors`, not in `message`: a client that reads only the latter misses it. */
export const invalid = (resource, error) =>
  new Refusal(422, 'Validation Failed', { errors: [{ resource, code: 'custom', ...error }] });
