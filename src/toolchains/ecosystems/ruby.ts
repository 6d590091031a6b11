import type { Ecosystem } from './ecosystem.ts';

export const ruby: Ecosystem = {
  manifests: /^Gemfile$/,
  commands: /\b(bundle|gem)\b/,
  dependencyFiles: ['Gemfile.lock'],
  hosts: { ownFiles: /^Gemfile\.lock$/, variables: /^BUNDLE_MIRROR__/, usual: ['rubygems.org', 'index.rubygems.org'] },
  home: {
    tools: ['.gem/ruby', '.local/share/gem/ruby', '.bundle/cache', '.rvm/gems', '.rvm/rubies'],
    variables: ['GEM_PATH'],
    caches: ['GEM_HOME', 'BUNDLE_PATH'],
    settings: ['.gemrc'],
    credentials: ['.bundle/config'],
    tokens: /^BUNDLE_/,
  },
};
