import { join } from 'node:path';
import { kindOfScript, onlyChecks } from './commands/classify.ts';
import { ECOSYSTEMS, type EcosystemName } from './ecosystems/all.ts';
import type { Folder, Toolchain, WorkflowStep } from './ecosystems/ecosystem.ts';
import { detectMake } from './ecosystems/make.ts';
import { workspaceMembers } from './ecosystems/node-workspaces.ts';
import { type Files, filesIn } from './files.ts';
import { inFolder, scriptOf } from './shell.ts';

/** What a repository's own files say about how it is installed and checked. */
export interface Project {
  gates: Record<string, string>;
  /** By name, for the gates that need not run on all work. */
  schedules: Record<string, { paths?: string[]; at?: 'end' }>;
  /** The root, then each first-level folder with a project of its own. */
  parts: Part[];
}

export interface Part {
  folder: string;
  toolchains: Toolchain[];
  installs: Install[];
}

export interface Install {
  /** As it runs in its part's folder. */
  command: string;
  folder: string;
  ecosystem: EcosystemName;
}

const NOT_OWN_CODE = /^[._]|^(node_modules|vendor|third[-_]party|venv|dist|build|target|tmp)$/;
const NOT_THE_PRODUCT = /^((doc|example|sample|demo|template|fixture|test|bench(mark)?)s?|testdata|e2e)$/;
// Run in the root, these gates also test the folders below it.
const RECURSIVE_GATES = ['cargo', 'maven', 'gradle', 'pytest', 'dotnet-test'];
// A gate such as `make test` does not show that it needs their packages.
const ALWAYS_INSTALLED: EcosystemName[] = ['node', 'python'];

export function detectProject(root: string): Project {
  const files = filesIn(root);
  const top = detectFolder(root, '.');
  const gates = { ...top.gates };
  const schedules: Project['schedules'] = {};
  const parts = [top.part];

  // A Makefile's tests usually wrap those of the folders.
  const folders = top.part.toolchains.includes('make') ? [] : projectFolders(files);
  const members = workspaceMembers(files);
  const isUvWorkspace = files.read('pyproject.toml')?.includes('[tool.uv.workspace]');
  for (const folder of folders) {
    const found = detectFolder(root, folder);
    // A member of a uv workspace has its lock file in the root.
    const isUvMember = isUvWorkspace && found.part.toolchains.includes('python');
    if (isUvMember) found.gates.pytest = 'uv run pytest';
    const own = Object.entries(found.gates)
      .map(([name, command]) => ({ name, run: inFolder(folder, command) }))
      .filter(({ name, run }) => !isCovered(name, top.gates, members.has(folder)) && onlyChecks(run, files));
    for (const { name, run } of own) {
      gates[`${folder}-${name}`] = run;
      schedules[`${folder}-${name}`] = kindOfScript(run, files) === 'e2e' ? { at: 'end' } : { paths: [`${folder}/**`] };
    }
    if (own.length > 0 && !isUvMember) parts.push(found.part);
  }
  return { gates, schedules, parts };
}

/** The `setup` of a project that names none. `gates` are the commands of those that it does name. */
export function detectSetup(root: string, gates?: readonly string[]): string | undefined {
  const project = detectProject(root);
  return setupScript(installsFor(project, gates ?? Object.values(project.gates)));
}

/** A Gemfile may be there only for the documentation's site, and then no gate calls Bundler. */
export function installsFor({ parts }: Project, gates: readonly string[]): Install[] {
  const isNeeded = ({ ecosystem }: Install): boolean =>
    ALWAYS_INSTALLED.includes(ecosystem) || gates.some((gate) => ECOSYSTEMS[ecosystem].commands.test(gate));
  return parts.flatMap(({ installs }) => installs).filter(isNeeded);
}

function setupScript(installs: readonly Install[]): string | undefined {
  return scriptOf(installs.map(({ folder, command }) => inFolder(folder, command)));
}

/** The steps that put a part's tools on a runner. */
export function runnerStepsOf({ folder, toolchains }: Omit<Part, 'installs'>, files: Files): WorkflowStep[] {
  return toolchains.flatMap((toolchain) =>
    Object.values(ECOSYSTEMS).flatMap(({ runnerSteps }) => runnerSteps?.[toolchain]?.({ files, folder }) ?? []),
  );
}

function projectFolders(files: Files): string[] {
  const detectable = Object.values(ECOSYSTEMS).filter(({ detect }) => detect);
  const isManifest = (name: string): boolean => detectable.some(({ manifests }) => manifests.test(name));
  return files
    .list('.')
    .filter((folder) => !NOT_OWN_CODE.test(folder) && !NOT_THE_PRODUCT.test(folder))
    .filter((folder) => files.list(folder).some(isManifest));
}

/** Whether the root's gates already do what this gate of a folder would. */
function isCovered(name: string, rootGates: Project['gates'], isWorkspaceMember: boolean): boolean {
  if (RECURSIVE_GATES.includes(name)) return name in rootGates;
  return isWorkspaceMember && name !== 'go' && name !== 'make';
}

function detectFolder(root: string, path: string): { part: Part; gates: Project['gates'] } {
  const folder = openFolder(join(root, path));
  const found = (Object.keys(ECOSYSTEMS) as EcosystemName[]).flatMap((ecosystem) =>
    (ECOSYSTEMS[ecosystem].detect?.(folder) ?? []).map((one) => ({ ...one, ecosystem })),
  );
  // A Makefile beside other tooling usually wraps it, and would run the same tests twice.
  const make = found.some(({ gates }) => Object.keys(gates).length > 0) ? [] : detectMake(folder);
  const gates = make[0]?.gates ?? Object.assign({}, ...found.flatMap((one) => [one.memberGates, one.gates]));
  const toolchains = [...found, ...make].map(({ toolchain }) => toolchain);
  const installs = found.flatMap(({ install, ecosystem }) =>
    install ? { command: install, folder: path, ecosystem } : [],
  );
  return { part: { folder: path, toolchains, installs }, gates };
}

function openFolder(path: string): Folder {
  const files = filesIn(path);
  // Asking the listing keeps `Makefile` and `makefile` apart on a file system that does not.
  const names = new Set(files.list('.'));
  return {
    files,
    has: (name) => names.has(name),
    read: (name) => (names.has(name) ? (files.read(name) ?? '') : ''),
  };
}
