import type { Ecosystem } from './ecosystem.ts';

export const dotnet: Ecosystem = {
  manifests: /\.[cf]sproj$/,
  commands: /\bdotnet\b/,
  hosts: { ownFiles: /^nuget\.config$/i, usual: ['api.nuget.org'] },
};
