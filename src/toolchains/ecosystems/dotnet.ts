import type { Ecosystem } from './ecosystem.ts';

export const dotnet: Ecosystem = {
  manifests: /\.[cf]sproj$/,
  commands: /\bdotnet\b/,
  hosts: { ownFiles: /^nuget\.config$/i, usual: ['api.nuget.org'] },
  home: {
    tools: ['.nuget/packages'],
    variables: ['DOTNET_ROOT'],
    caches: ['NUGET_PACKAGES'],
    settings: ['.nuget/NuGet/NuGet.Config'],
    tokens: /^NUGET/i,
  },
};
