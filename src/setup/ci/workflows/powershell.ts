const POWERSHELL = /^(pwsh|powershell)\b/;
// A program and its arguments, with no variable, cmdlet, pipe or backslash.
const PLAIN_LINE = /^(?![A-Z]\w*-[A-Z])[\w ./:=,+"'-]*$/;
const SCRIPT = /^(?=\S+\.ps1\b)/;

/** A PowerShell script that only calls programs, as bash would have it. GitHub's Linux runners have `pwsh`. */
export function inBash(run: string | undefined, shell: string | undefined): { run?: string; shell?: string } {
  if (!run || !POWERSHELL.test(shell ?? '')) return { run, shell };
  const lines = run.split('\n').map((line) => line.trim());
  if (!lines.every((line) => PLAIN_LINE.test(line))) return { run, shell };
  return { run: lines.map((line) => line.replace(SCRIPT, 'pwsh ')).join('\n'), shell: undefined };
}
