import { posix } from 'node:path';
import { quoted } from '../shell.ts';
import type { Ecosystem, Folder, Found, Place, WorkflowStep } from './ecosystem.ts';

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;

export const dotnet: Ecosystem = {
  manifests: /\.(slnx?|(cs|fs|vb)proj)$/,
  commands: /\bdotnet\b/,
  detect,
  runnerSteps: { dotnet: setUpDotnet },
  hosts: { ownFiles: /^nuget\.config$/i, usual: ['api.nuget.org'] },
  home: {
    tools: ['.nuget/packages'],
    variables: ['DOTNET_ROOT'],
    caches: ['NUGET_PACKAGES'],
    settings: ['.nuget/NuGet/NuGet.Config'],
    tokens: /^NUGET/i,
  },
};

function detect({ files, read }: Folder): Found[] {
  const names = files.list('.');
  // Of several, the one with the shortest name is usually the whole.
  const [solution] = names.filter((name) => SOLUTION.test(name)).sort((one, other) => one.length - other.length);
  const target = solution ?? names.find((name) => PROJECT.test(name) && /test|xunit|nunit/i.test(read(name)));
  if (!target) return [];
  const gates = { 'dotnet-test': `dotnet test ${quoted(target)}` };
  return [{ toolchain: 'dotnet', gates, install: `dotnet restore ${quoted(target)}` }];
}

/** GitHub's runners come with the supported versions, so only a project that names its own needs a step. */
function setUpDotnet({ files, folder }: Place): WorkflowStep[] {
  const path = [posix.join(folder, 'global.json'), 'global.json'].find((one) => files.read(one)?.includes('"version"'));
  return path ? [{ uses: 'actions/setup-dotnet@v5', with: { 'global-json-file': path } }] : [];
}
