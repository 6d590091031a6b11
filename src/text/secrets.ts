// Shorter values would match ordinary words, and no real credential is that short.
const SHORTEST = 8;

/** The run's credentials, and other values that are only to be masked. */
export class Secrets {
  readonly #credentials: string[];
  readonly #masked: string[];

  constructor(credentials: readonly string[], others: readonly string[] = []) {
    this.#credentials = formsOf(credentials);
    this.#masked = formsOf([...credentials, ...others]);
  }

  /** Only credentials count. A project may well have its test password in its files. */
  foundIn(content: string | Buffer): boolean {
    return this.#credentials.some((form) => content.includes(form));
  }

  /** For text that tells an agent what to do, which a false alarm would garble. */
  withoutCredentials(text: string): string {
    return this.#credentials.reduce((rest, form) => rest.replaceAll(form, '***'), text);
  }

  redact(text: string): string {
    return this.#masked.reduce((rest, form) => rest.replaceAll(form, '***'), text);
  }
}

function formsOf(values: readonly string[]): string[] {
  const lines = values.flatMap((value) => value.split('\n')).map((line) => line.trim());
  const real = lines.filter((line) => line.length >= SHORTEST && !line.startsWith('-----'));
  return [...new Set(real.flatMap((value) => [value, ...base64Forms(value)]))].sort((a, b) => b.length - a.length);
}

/** What is certain of the value's base64, at each of the three offsets that it can have in a longer text. */
function base64Forms(value: string): string[] {
  return [0, 1, 2]
    .map((skip) => Buffer.from(value).subarray(skip))
    .map((bytes) => bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64'))
    .filter((form) => form.length >= 2 * SHORTEST);
}
