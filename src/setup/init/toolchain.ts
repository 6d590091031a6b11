import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { readIfFile } from '../../git/files.ts';
import { decode } from '../../text/encoding.ts';
import { parseManifest } from '../../toolchains/manifest.ts';
import type { WorkflowStep } from '../proposal.ts';
import type { Tool } from '../survey.ts';

/** The steps that put the project's tools on a runner. GitHub's own runners already have Cargo and make.
 * None saves a cache: that happens after the agent has run, and every branch restores it. */
export function toolchainSteps(toolchains: readonly Tool[], root: string, folder = '.'): WorkflowStep[] {
  const version = (tool: string, files: string[], fallback: string | number): Record<string, string | number> => {
    const file = [...files.map((name) => posix.join(folder, name)), ...files].find((name) =>
      existsSync(join(root, name)),
    );
    return file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
  };
  const { packageManager } = parseManifest(decode(readIfFile(join(root, folder, 'package.json')) ?? Buffer.alloc(0)));
  const node = {
    uses: 'actions/setup-node@v6',
    with: { ...version('node', ['.nvmrc', '.node-version'], 'lts/*'), 'package-manager-cache': false },
  };
  const python = { uses: 'actions/setup-python@v6', with: version('python', ['.python-version'], '3.x') };
  const java = {
    uses: 'actions/setup-java@v5',
    with: { distribution: 'temurin', ...version('java', ['.java-version'], 21) },
  };
  // Corepack installs the version that package.json names, and newer Nodes come without it.
  const corepack = { run: 'npm install --global --force corepack && corepack enable' };
  const steps: Record<Tool, WorkflowStep[]> = {
    npm: [node],
    pnpm: [node, packageManager ? corepack : { run: `npm install --global pnpm@${pnpmFor(join(root, folder))}` }],
    yarn: packageManager ? [node, corepack] : [node],
    bun: [{ uses: 'oven-sh/setup-bun@v2', with: { 'no-cache': true } }],
    uv: [{ uses: 'astral-sh/setup-uv@v7', with: { 'enable-cache': false } }],
    python: [python],
    poetry: [python, { run: 'pipx install poetry' }],
    go: [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': posix.join(folder, 'go.mod'), cache: false } }],
    maven: [java],
    gradle: [java],
    cargo: [],
    make: [],
  };
  return [...new Set(toolchains.flatMap((toolchain) => steps[toolchain]))];
}

/** The major version that wrote the lock file. A newer one refuses it. */
function pnpmFor(root: string): number {
  const lock = decode(readIfFile(join(root, 'pnpm-lock.yaml')) ?? Buffer.alloc(0));
  const version = Number(/^lockfileVersion: *['"]?([\d.]+)/m.exec(lock)?.[1] ?? 9);
  return version >= 7 ? 10 : version >= 6 ? 8 : version >= 5.4 ? 7 : 6;
}
