export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSeconds(seconds: number): string {
  if (seconds < 9.95) return `${Number(seconds.toFixed(1))}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  const [large, small] =
    whole < 3600
      ? [`${Math.floor(whole / 60)}m`, `${whole % 60}s`]
      : [`${Math.floor(whole / 3600)}h`, `${Math.floor(whole / 60) % 60}m`];
  return small.startsWith('0') ? large : `${large} ${small}`;
}

export function formatCost({ cost, estimated }: { cost?: number | null; estimated?: boolean }): string {
  if (cost === undefined || cost === null) return 'cost unknown';
  return `${estimated ? 'about ' : ''}$${cost.toFixed(cost > 0 && cost < 0.01 ? 4 : 2)}`;
}

export const formatCount = (count: number): string =>
  count.toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 });

type TokenKind = 'input' | 'output' | 'cacheRead' | 'cacheWrite';

export function formatTokens({ input, output, cacheRead, cacheWrite }: Record<TokenKind, number>): string {
  return `${formatCount(input)} in, ${formatCount(output)} out, ${formatCount(cacheRead)} cache read, ${formatCount(cacheWrite)} cache write`;
}

export function formatTime(iso: string): string {
  return `${iso.slice(0, 16).replace('T', ' ')} UTC`;
}

/** "a, b and 3 more". */
export function formatList(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function shortSha(commit: string): string {
  return commit.slice(0, 7);
}
