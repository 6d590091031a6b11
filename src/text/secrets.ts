import querystring from 'node:querystring';

// Shorter values would match ordinary words, and no real credential is that short.
const SHORTEST = 8;
// Work is only rejected for a value that no one would type by chance.
const SHORTEST_UNIQUE = 12;
const WORDS = /^([A-Z]?[a-z]+|[A-Z]+)([-_. ]([A-Z]?[a-z]+|[A-Z]+))*[-_. ]?\d{0,4}!?$/;
const LONGEST_WORD = 15;
const LOGIN_IN_URL = /(?<=\w:\/\/)([^\s/:@"'<>]*)(?::([^\s/"'<>]*))?@/g;
// Masking a number or a word like "postgres" would garble ordinary text.
const ORDINARY = /^(\d{1,11}|[a-z_]{1,11}|\$\{?\w+\}?|~\/.*)$/;

/** The run's credentials, and the project's own secrets. */
export class Secrets {
  readonly #credentials: string[];
  readonly #others = new Set<string>();
  #masked: string[] = [];
  #unique = new Map<string, string[]>();

  constructor(credentials: readonly string[], others: readonly string[] = []) {
    this.#credentials = formsOf(credentials);
    this.add(others);
  }

  /** For those that only a look at the checkout or the home folder shows. */
  add(others: readonly string[]): void {
    for (const value of others) if (!isOrdinary(value)) this.#others.add(value);
    const lines = linesOf([...this.#others]);
    this.#masked = [...this.#credentials, ...formsOf(lines)].sort((a, b) => b.length - a.length);
    this.#unique = new Map(lines.filter(isUnique).map((value) => [value, formsOf([value])]));
  }

  /** Whether it holds one of the run's credentials. */
  foundIn(content: string | Buffer): boolean {
    return this.#credentials.some((form) => content.includes(form));
  }

  /** The project's own secrets that it holds. A project may well have its test password in its files already. */
  othersIn(content: string | Buffer): string[] {
    return [...this.#unique].flatMap(([value, forms]) => (forms.some((form) => content.includes(form)) ? value : []));
  }

  /** Whether it holds either kind. */
  areIn(content: string | Buffer): boolean {
    return this.foundIn(content) || this.othersIn(content).length > 0;
  }

  /** For text that tells an agent what to do, which a false alarm would garble. */
  withoutCredentials(text: string): string {
    return this.#credentials.reduce((rest, form) => rest.replaceAll(form, '***'), text);
  }

  redact(text: string): string {
    return this.#masked.reduce((rest, form) => rest.replaceAll(form, '***'), text);
  }

  /** A copy of JSON data with all of its text redacted. */
  redactData<Value>(value: Value): Value {
    return JSON.parse(this.redact(JSON.stringify(value)));
  }
}

export function isOrdinary(value: string): boolean {
  const isPlainAddress =
    /^https?:\/\/\S+$/.test(value) &&
    !value
      .split(/[/?&=#:@]/)
      .slice(4)
      .some(isUnique) &&
    !value.includes('@');
  return ORDINARY.test(value) || isPlainAddress;
}

/** The passwords in the addresses that a text holds, in each way that they may be printed. */
export function passwordsIn(text: string): string[] {
  return [...text.matchAll(LOGIN_IN_URL)].flatMap(([, user = '', password]) => {
    // A token may stand alone, in the place of the name.
    if (!password) return isUnique(user) ? user : [];
    if (isOrdinary(password)) return [];
    return password.length < SHORTEST ? `${user}:${password}` : [password, querystring.unescape(password)];
  });
}

export function withoutLogins(text: string): string {
  return text.replace(LOGIN_IN_URL, (login) => (login === 'git@' ? login : ''));
}

function isUnique(value: string): boolean {
  const isPhrase = WORDS.test(value) && value.split(/[^a-z]/i).every((word) => word.length <= LONGEST_WORD);
  return value.length >= SHORTEST_UNIQUE && !isPhrase && new Set(value).size > 5;
}

function linesOf(values: readonly string[]): string[] {
  const lines = values.flatMap((value) => value.split('\n')).map((line) => line.trim());
  return lines.filter((line) => line.length >= SHORTEST && !line.startsWith('-----'));
}

function formsOf(values: readonly string[]): string[] {
  const forms = linesOf(values).flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    querystring.escape(value),
    ...base64Forms(value),
  ]);
  return [...new Set(forms)].sort((a, b) => b.length - a.length);
}

/** What is certain of the value's base64, at each of the three offsets that it can have in a longer text. */
function base64Forms(value: string): string[] {
  return [0, 1, 2]
    .map((skip) => Buffer.from(value).subarray(skip))
    .map((bytes) => bytes.subarray(0, bytes.length - (bytes.length % 3)).toString('base64'))
    .filter((form) => form.length >= 2 * SHORTEST);
}
