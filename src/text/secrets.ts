// Shorter values would match ordinary words, and no real credential is that short.
const SHORTEST = 8;

/** The run's credentials. */
export class Secrets {
  readonly #forms: string[];

  constructor(values: readonly (string | undefined)[]) {
    const real = values.flatMap((value) => value?.split('\n') ?? []).map((value) => value.trim());
    const forms = real.filter((value) => value.length >= SHORTEST).flatMap((value) => [value, ...base64Forms(value)]);
    this.#forms = [...new Set(forms)].sort((a, b) => b.length - a.length);
  }

  foundIn(content: string | Buffer): boolean {
    return this.#forms.some((form) => content.includes(form));
  }

  redact(text: string): string {
    return this.#forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
  }
}

/** What is certain of the value's base64, at each of the three offsets that it can have in a longer text. */
function base64Forms(value: string): string[] {
  return [0, 1, 2]
    .map((skip) => Buffer.from(value).subarray(skip))
    .map((bytes) => bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64'))
    .filter((form) => form.length >= 2 * SHORTEST);
}
