import { hasScript, parseManifest } from '../manifest.ts';
import type { Ecosystem, Folder, Found } from './ecosystem.ts';

const PHPUNIT_FILES = ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml'];

// GitHub's runners come with PHP and Composer, so they need no step.
export const php: Ecosystem = {
  manifests: /^composer\.json$/,
  commands: /\bcomposer\b|\bvendor\/bin\/|\bartisan\b/,
  dependencyFiles: ['composer.json', 'composer.lock'],
  detect,
  hosts: { usual: ['repo.packagist.org', 'packagist.org'] },
  home: {
    tools: ['.cache/composer'],
    credentials: ['.composer/auth.json', '.config/composer/auth.json'],
    tokens: /^COMPOSER_/,
  },
};

function detect(folder: Folder): Found[] {
  if (!folder.has('composer.json')) return [];
  const test = testCommand(folder);
  const gates: Found['gates'] = test ? { 'php-test': test } : {};
  return [{ toolchain: 'composer', gates, install: 'composer install --no-interaction' }];
}

function testCommand({ has, read }: Folder): string | undefined {
  const manifest = read('composer.json');
  if (hasScript(parseManifest(manifest), 'test')) return 'composer test';
  if (manifest.includes('"pestphp/pest"')) return 'vendor/bin/pest';
  return manifest.includes('"phpunit/phpunit"') || PHPUNIT_FILES.some(has) ? 'vendor/bin/phpunit' : undefined;
}
