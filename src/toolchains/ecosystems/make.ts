import type { Folder, Found } from './ecosystem.ts';

export interface Rule {
  targets: string[];
  prerequisites: string[];
  /** The recipe, as a shell gets it. */
  commands: string[];
}

/** In the order in which `make` looks for them. */
export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
const RULE = /^([^\s#:=][^:=\n]*):(?!:?=):?([^\n#]*).*((?:\n\t.*)*)/gm;
const RECIPE_PREFIX = /^[\s@+-]+/;

export function detectMake(folder: Folder): Found[] {
  const target = testTargetOf(folder);
  return target ? [{ toolchain: 'make', gates: { make: `make ${target}` } }] : [];
}

export function testTargetOf({ read }: Folder): string | undefined {
  const targets = rulesOf(MAKEFILES.map(read).find(Boolean) ?? '').flatMap((rule) => rule.targets);
  return ['test', 'check'].find((name) => targets.includes(name));
}

export function rulesOf(makefile: string): Rule[] {
  const text = makefile.replaceAll('\r\n', '\n').replaceAll('\\\n', ' ').replaceAll('$(MAKE)', 'make');
  return [...text.matchAll(RULE)].map(([, targets = '', prerequisites = '', recipe = '']) => ({
    targets: targets.match(/\S+/g) ?? [],
    prerequisites: prerequisites.match(/\S+/g) ?? [],
    commands: recipe
      .split('\n')
      .map((line) => line.replace(RECIPE_PREFIX, '').replaceAll('$$', '$'))
      .filter(Boolean),
  }));
}
