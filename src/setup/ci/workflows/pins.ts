import { ownWorkflows } from '../../../github/workflows/read.ts';
import type { Files } from '../../../toolchains/files.ts';

/** Each action that a repository uses, as `NAME@REF`, with the comment after it. That is where a pin says its version. */
export type Pins = ReadonlyMap<string, string>;

const USES = /\buses: *['"]?([\w./-]+@[\w./+-]+)['"]?( +#.*)?/g;
const COMMIT = /@[\da-f]{40}$/;

export function readPins(files: Files, called: readonly string[] = []): Pins {
  const actions = files.glob(['.github/actions/*/action.{yml,yaml}']).map((path) => files.read(path) ?? '');
  const sources = [...ownWorkflows(files).map(({ source }) => source), ...actions, ...called];
  const found = sources.flatMap((source) => [...source.matchAll(USES)]);
  return new Map(found.map(([, uses = '', comment = '']) => [uses, comment.trim()]));
}

export function actionName(uses: string): string {
  return uses.replace(/@.*/, '').toLowerCase();
}

export function isPinned(uses: string): boolean {
  return COMMIT.test(uses);
}

/** The tag or branch that is meant, even where a commit stands for it. */
export function releaseOf(uses: string, pins: Pins): string {
  if (!isPinned(uses)) return uses.replace(/^[^@]*@?/, '');
  return /[\w.]+(?=\s|$)/.exec(pins.get(uses) ?? '')?.[0] ?? '';
}
