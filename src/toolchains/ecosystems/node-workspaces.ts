import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import type { Files } from '../files.ts';
import { hasScript, type Manifest, parseManifest } from '../manifest.ts';
import { quoted } from '../shell.ts';

// Each script that runs in the packages asks for them, and there may be hundreds.
const knownMembers = new WeakMap<Files, Map<string, Manifest>>();

/** The packages of an npm, pnpm, Yarn or Bun workspace, by their folder. */
export function workspaceMembers(files: Files): Map<string, Manifest> {
  const members = knownMembers.get(files) ?? readMembers(files);
  knownMembers.set(files, members);
  return members;
}

function readMembers(files: Files): Map<string, Manifest> {
  const { workspaces } = parseManifest(files.read('package.json') ?? '');
  const pnpm = parseDocument(files.read('pnpm-workspace.yaml') ?? '');
  const listed =
    (pnpm.errors.length === 0 && pnpm.toJS()?.packages) || ((workspaces as Manifest)?.packages ?? workspaces);
  const globs = Array.isArray(listed) ? listed.map((glob) => `${glob}/package.json`) : [];
  const found = files.glob(globs).filter((path) => path !== 'package.json');
  return new Map(found.map((path) => [posix.dirname(path), parseManifest(files.read(path) ?? '')]));
}

/** Gates that run the packages' own scripts, where the root has no test script. */
export function workspaceGates(manager: string, files: Files): Record<string, string> {
  const root = parseManifest(files.read('package.json') ?? '');
  const members = hasScript(root, 'test') ? [] : [...workspaceMembers(files).values()];
  if (members.length === 0) return {};

  // A package's tests import the others as built.
  const imported = members.flatMap(({ dependencies, devDependencies }) =>
    Object.keys({ ...(dependencies as object), ...(devDependencies as object) }),
  );
  const isImported = (member: Manifest): boolean => imported.includes(String(member.name));
  const ordered = members.toSorted((one, other) => Number(isImported(other)) - Number(isImported(one)));
  const needsBuild = members.some((member) => hasScript(member, 'build') && isImported(member));

  const gates: Record<string, string> = {};
  for (const name of [...(needsBuild ? ['build'] : []), 'lint', 'typecheck', 'type-check', 'test']) {
    if (hasScript(root, name)) gates[name] = `${manager} run ${name}`;
    else if (members.some((member) => hasScript(member, name)))
      gates[name] = runInMembers(manager, name, ordered, files);
  }
  return gates;
}

function runInMembers(manager: string, name: string, members: readonly Manifest[], files: Files): string {
  const owners = members.filter((member) => hasScript(member, name)).map((member) => quoted(String(member.name)));
  // The script that `npm init` writes only fails, so its packages must not be asked.
  const hasStub = members.some((member) => member.scripts?.[name] !== undefined && !hasScript(member, name));
  const only = (flag: string): string => owners.map((owner) => `${flag} ${owner}`).join(' ');
  if (manager === 'npm') return `npm run ${name} ${hasStub ? only('--workspace') : '--workspaces --if-present'}`;
  if (manager === 'pnpm') return `pnpm ${hasStub ? only('--filter') : '--recursive'} run ${name}`;
  if (manager === 'bun') return `bun run ${hasStub ? only('--filter') : "--filter '*'"} ${name}`;
  if (files.read('.yarnrc.yml') !== undefined && !hasStub)
    return `yarn workspaces foreach --all --topological run ${name}`;
  return owners.map((owner) => `yarn workspace ${owner} run ${name}`).join(' && ');
}
