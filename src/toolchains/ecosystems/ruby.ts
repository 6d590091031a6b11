import type { Ecosystem } from './ecosystem.ts';

export const ruby: Ecosystem = {
  manifests: /^Gemfile$/,
  commands: /\b(bundle|gem)\b/,
  dependencyFiles: ['Gemfile.lock'],
  hosts: { ownFiles: /^Gemfile\.lock$/, variables: /^BUNDLE_MIRROR__/, usual: ['rubygems.org', 'index.rubygems.org'] },
};
