import { visible } from './visible.ts';

/** HTML that is safe as it is. Only `html` makes it. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };

type Part = Markup | string | number | readonly Part[];

/** A template in which every value is escaped, unless it came from such a template. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: strings }, ...parts.map(print)));
}

function print(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (typeof part === 'object') return part.map(print).join('');
  return visible(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
