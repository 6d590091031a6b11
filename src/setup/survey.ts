import { join } from 'node:path';
import { detectProject, type Toolchain } from '../toolchains/detect.ts';
import { workspaceGates, workspaceMembers } from '../toolchains/ecosystems/node-workspaces.ts';
import { type Files, filesIn } from '../toolchains/files.ts';
import { callsOf } from './ci/commands/calls.ts';
import { kindOf } from './ci/commands/classify.ts';
import { inFolder, type ProposedGate } from './proposal.ts';

export type Tool = Toolchain | 'poetry';

/** What detection finds when it looks further than a run does. */
export interface Survey {
  gates: Record<string, ProposedGate>;
  installs: string[];
  /** By folder, the root first. */
  tools: Map<string, Tool[]>;
}

interface Found {
  tools: Tool[];
  gates: Record<string, string>;
  installs: string[];
}

const NODE: Tool[] = ['npm', 'pnpm', 'yarn', 'bun'];
const NO_PROJECT =
  /^[._]|^(node_modules|vendor|third[-_]party|venv|dist|build|target|tmp|(doc|example|sample|demo|template|fixture|test|bench(mark)?)s?|testdata|e2e)$/;
const MANIFEST =
  /^(package\.json|pyproject\.toml|setup\.py|requirements\.txt|Cargo\.toml|go\.mod|pom\.xml|build\.gradle(\.kts)?)$/;

/** Adds Poetry, workspaces and the projects in first-level folders to what `detectProject` finds. */
export function surveyProject(root: string): Survey {
  const files = filesIn(root);
  const top = detectFolder(root);
  const survey: Survey = { gates: {}, installs: top.installs, tools: new Map([['.', top.tools]]) };
  for (const [name, run] of Object.entries(top.gates)) survey.gates[name] = { run };
  // A Makefile's tests usually wrap those of the folders.
  if (top.tools.includes('make')) return survey;

  const members = new Set(workspaceMembers(files).keys());
  for (const folder of files.list('.').filter((name) => !NO_PROJECT.test(name))) {
    if (!files.list(folder).some((name) => MANIFEST.test(name))) continue;
    const found = detectFolder(join(root, folder));
    // A member of a uv workspace has its lock file in the root.
    const isUvMember = found.tools.includes('python') && files.read('pyproject.toml')?.includes('[tool.uv.workspace]');
    const isCovered = (name: string): boolean => {
      if (['cargo', 'maven', 'gradle', 'pytest'].includes(name)) return name in top.gates;
      return name !== 'go' && name !== 'make' && members.has(folder);
    };
    const gates = Object.entries(found.gates).filter(
      ([name, command]) => !isCovered(name) && onlyChecks(inFolder(folder, command), files),
    );
    if (gates.length === 0) continue;
    for (const [name, command] of gates) {
      const run = inFolder(folder, isUvMember && name === 'pytest' ? 'uv run pytest' : command);
      survey.gates[`${folder}-${name}`] =
        kindOf(callsOf(run, '.', files)) === 'e2e' ? { run, at: 'end' } : { run, paths: [`${folder}/**`] };
    }
    if (isUvMember) continue;
    survey.installs.push(...found.installs.map((command) => inFolder(folder, command)));
    survey.tools.set(folder, found.tools);
  }
  return survey;
}

function onlyChecks(command: string, files: Files): boolean {
  return !['deploys', 'writes', 'hooks'].includes(kindOf(callsOf(command, '.', files)));
}

function detectFolder(path: string): Found {
  const files = filesIn(path);
  const { toolchains, gates, setup } = detectProject(path);
  const found: Found = { tools: toolchains, gates, installs: setup?.split(' && ') ?? [] };

  const manager = toolchains.find((tool) => NODE.includes(tool));
  const members = [...workspaceMembers(files).values()];
  if (manager && members.length > 0 && !toolchains.includes('make')) {
    const added = Object.entries(workspaceGates(manager, members, files)).filter(([, run]) => onlyChecks(run, files));
    found.gates = { ...Object.fromEntries(added), ...gates };
  }

  const isPoetry =
    files.read('poetry.lock') !== undefined || /^\[tool\.poetry[\].]/m.test(files.read('pyproject.toml') ?? '');
  if (!isPoetry || toolchains.includes('uv')) return found;
  return {
    tools: [...toolchains.filter((tool) => tool !== 'python'), 'poetry'],
    gates: { ...found.gates, ...(gates.pytest && { pytest: 'poetry run pytest' }) },
    installs: [...found.installs.filter((command) => !command.includes('pip install')), 'poetry install'],
  };
}
