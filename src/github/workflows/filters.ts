// GitHub's patterns for branches and paths, which are no shell's globs:
// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#filter-pattern-cheat-sheet

const PIECE = /\*\*\/|\*\*|\*|\[[\w-]+\]|\\.|./gsu;
const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };

/** The last pattern that matches decides, and one that starts with `!` says no. */
export function passesFilter(name: string, patterns: readonly string[]): boolean {
  const last = patterns.findLast((pattern) => toRegExp(pattern.replace(/^!/, '')).test(name));
  return last !== undefined && !last.startsWith('!');
}

function toRegExp(pattern: string): RegExp {
  const source = pattern.replace(PIECE, (piece, index: number) => {
    const isRepeat = /^[?+]$/.test(piece) && index > 0 && !/[*?+]/.test(pattern.charAt(index - 1));
    if (isRepeat || /^\[.+\]$/.test(piece)) return piece;
    return WILDCARDS[piece] ?? piece.replace(/^\\(?=.)/, '').replace(/[.*+?^${}()|[\]\\]/, '\\$&');
  });
  return new RegExp(`^${source}$`, 's');
}
