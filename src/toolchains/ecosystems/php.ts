import type { Ecosystem } from './ecosystem.ts';

export const php: Ecosystem = {
  manifests: /^composer\.json$/,
  commands: /\bcomposer\b/,
  dependencyFiles: ['composer.lock'],
  hosts: { usual: ['repo.packagist.org', 'packagist.org'] },
  home: {
    tools: ['.cache/composer'],
    credentials: ['.composer/auth.json', '.config/composer/auth.json'],
    tokens: /^COMPOSER_/,
  },
};
