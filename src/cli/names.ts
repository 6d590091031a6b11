import { createHash } from 'node:crypto';
import { relative, resolve } from 'node:path';
import { STATE_ROOT, type StatePaths, statePaths } from '../journal/paths.ts';

/** Where other tools keep their plans, each with the folder in `.ralph/` that is kept for its state. */
export const USUAL_PLANS = new Map([
  ['PLAN.md', 'plan'],
  ['plan.md', 'plan-md'],
  ['IMPLEMENTATION_PLAN.md', 'implementation-plan'],
  ['fix_plan.md', 'fix-plan'],
  ['@fix_plan.md', 'at-fix-plan'],
  [`${STATE_ROOT}/fix_plan.md`, 'ralph-fix-plan'],
  ['TODO.md', 'todo'],
  ['TASKS.md', 'tasks-upper-md'],
  ['tasks.md', 'tasks-md'],
  ['PRD.md', 'prd-md'],
  ['prd.json', 'prd'],
  ['scripts/ralph/prd.json', 'scripts-ralph-prd'],
  ['tasks.yaml', 'tasks'],
  ['tasks.yml', 'tasks-yml'],
]);

/** Where the plan at this path keeps its state. The path alone decides, and no two get the same folder. */
export function pathsOf(plan: string): StatePaths {
  const own = folderNameOf(plan);
  if (own && statePaths(own).plan === plan) return statePaths(own);
  return statePaths(USUAL_PLANS.get(plan) ?? `${slug(plan.replace(/\.\w+$/, ''))}-${fingerprint(plan)}`, plan);
}

/** The NAME of a file directly in `.ralph/NAME/`. */
export function folderNameOf(path: string): string | undefined {
  const [top, name, ...rest] = path.split('/');
  return top === STATE_ROOT && rest.length === 1 ? name : undefined;
}

/** The first few words, fit for a folder's name. */
export function slug(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/[a-z0-9]{1,20}/g) ?? ['work']).slice(0, 5).join('-');
}

export function fingerprint(text: string): string {
  return createHash('sha1').update(text).digest('hex').slice(0, 8);
}

/** A path in the repository, as a person in `cwd` would type it. */
export function typedPath(root: string, path: string, cwd: string): string {
  return shellWord(relative(cwd, resolve(root, path)).replace(/^-/, './-'));
}

/** shell-quote is not used, since it writes `\!` inside double quotes, where a shell keeps the backslash. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_@%+:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
