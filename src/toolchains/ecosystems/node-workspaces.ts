import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import { quoted } from '../../setup/proposal.ts';
import type { Files } from '../files.ts';
import { type Manifest, parseManifest } from '../manifest.ts';

/** The packages of an npm, pnpm, Yarn or Bun workspace, by their folder. */
export function workspaceMembers(files: Files): Map<string, Manifest> {
  const { workspaces } = parseManifest(files.read('package.json') ?? '');
  const pnpm = parseDocument(files.read('pnpm-workspace.yaml') ?? '');
  const listed =
    (pnpm.errors.length === 0 && pnpm.toJS()?.packages) || ((workspaces as Manifest)?.packages ?? workspaces);
  const globs = Array.isArray(listed) ? listed.map((glob) => `${glob}/package.json`) : [];
  const found = files.glob(globs).filter((path) => path !== 'package.json');
  return new Map(found.map((path) => [posix.dirname(path), parseManifest(files.read(path) ?? '')]));
}

/** Gates that run the packages' own scripts, where the root has no test script. */
export function workspaceGates(manager: string, members: readonly Manifest[], files: Files): Record<string, string> {
  const has = ({ scripts }: Manifest, name: string): boolean =>
    !/no test specified|^undefined$/.test(`${scripts?.[name]}`);
  const root = parseManifest(files.read('package.json') ?? '');
  if (has(root, 'test')) return {};

  // A package's tests import the others as built.
  const imported = members.flatMap(({ dependencies, devDependencies }) =>
    Object.keys({ ...(dependencies as object), ...(devDependencies as object) }),
  );
  const isImported = (member: Manifest): boolean => imported.includes(`${member.name}`);
  const ordered = members.toSorted((one, other) => Number(isImported(other)) - Number(isImported(one)));
  const needsBuild = members.some((member) => has(member, 'build') && isImported(member));
  const names = [...(needsBuild ? ['build'] : []), 'lint', 'typecheck', 'type-check', 'test'];
  const command = (name: string): string => {
    const owners = ordered.filter((member) => has(member, name)).map((member) => quoted(`${member.name}`));
    // The script that `npm init` writes only fails, so its packages must not be asked.
    const hasStub = members.some((member) => member.scripts?.[name] !== undefined && !has(member, name));
    const only = (flag: string): string => owners.map((owner) => `${flag} ${owner}`).join(' ');
    if (manager === 'npm') return `npm run ${name} ${hasStub ? only('--workspace') : '--workspaces --if-present'}`;
    if (manager === 'pnpm') return `pnpm ${hasStub ? only('--filter') : '--recursive'} run ${name}`;
    if (manager === 'bun') return `bun run ${hasStub ? only('--filter') : "--filter '*'"} ${name}`;
    if (files.read('.yarnrc.yml') !== undefined && !hasStub)
      return `yarn workspaces foreach --all --topological run ${name}`;
    return owners.map((owner) => `yarn workspace ${owner} run ${name}`).join(' && ');
  };
  return Object.fromEntries(
    names.flatMap((name) => {
      if (has(root, name)) return [[name, `${manager} run ${name}`]];
      return members.some((member) => has(member, name)) ? [[name, command(name)]] : [];
    }),
  );
}
