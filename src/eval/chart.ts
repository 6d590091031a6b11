import { html, type Markup } from '../text/markup.ts';
import { head } from '../text/visible.ts';
import type { Measure } from './measures.ts';

export interface Bar {
  label: string;
  /** Undefined when it is unknown, which gets no bar. */
  value: number | undefined;
  /** The single values behind it. */
  dots?: readonly number[];
}

const WIDTH = 480;
// Leaves room for a dot at either end of the scale.
const MARGIN = 5;
const ROW = 42;
const LONGEST_LABEL = 46;

/** Horizontal bars on one scale, which starts at zero. */
export function barChart({ title, format, most }: Omit<Measure, 'of'>, bars: readonly Bar[]): Markup {
  const end = most ?? Math.max(...bars.flatMap(({ value = 0, dots = [] }) => [value, ...dots]));
  const length = (value: number): number => Math.round((value / (end || 1)) * (WIDTH - 2 * MARGIN));
  const rows = bars.map(
    ({ label, value, dots = [] }, index) => html`<g transform="translate(${MARGIN} ${index * ROW})">
<text y="14"><title>${label}</title>${head(label, LONGEST_LABEL)}</text>
<text y="14" x="${WIDTH - 2 * MARGIN}" class="value">${value === undefined ? 'unknown' : format(value)}</text>
<rect y="20" height="14" width="${WIDTH - 2 * MARGIN}" class="track"/>
${value === undefined ? '' : html`<rect y="20" height="14" width="${length(value)}" class="bar"/>`}
${dots.map((dot) => html`<circle cy="27" r="4" cx="${length(dot)}"><title>${format(dot)}</title></circle>`)}
</g>`,
  );
  return html`<svg viewBox="0 0 ${WIDTH} ${bars.length * ROW}" role="img" aria-label="${title}">${rows}</svg>`;
}
