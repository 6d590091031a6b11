const RESULT_LINE = /^\s*(not )?ok(?: \d+)?(?: -)? ((?:\\.|[^\\#])*)(#.*)?$/;

/** Follows TAP output, for the named tests only. A test passes when it is reported as `ok`, and as nothing else. */
export class TapReader {
  readonly #verdicts: Map<string, boolean | undefined>;

  constructor(names: readonly string[]) {
    this.#verdicts = new Map(names.map((name) => [name, undefined]));
  }

  read(lines: string): void {
    for (const line of lines.split(/\r?\n/)) {
      const [, not, escaped = '', comment = ''] = RESULT_LINE.exec(line) ?? [];
      const name = escaped.replace(/\\([\\#])/g, '$1').trim();
      if (!this.#verdicts.has(name)) continue;
      const hasPassed = !not && !/^#\s*(skip|todo)/i.test(comment);
      this.#verdicts.set(name, hasPassed && this.#verdicts.get(name) !== false);
    }
  }

  get failed(): string[] {
    return this.#named(false);
  }

  get notRun(): string[] {
    return this.#named(undefined);
  }

  #named(verdict: false | undefined): string[] {
    return [...this.#verdicts].flatMap(([name, found]) => (found === verdict ? [name] : []));
  }
}
