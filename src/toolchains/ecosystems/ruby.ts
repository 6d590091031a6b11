import { posix } from 'node:path';
import type { Ecosystem, Folder, Found, Place, WorkflowStep } from './ecosystem.ts';

const VERSION_FILES = ['.ruby-version', '.tool-versions'];

export const ruby: Ecosystem = {
  manifests: /^Gemfile$/,
  commands: /\b(bundle|gem)\b/,
  dependencyFiles: ['Gemfile', 'Gemfile.lock'],
  choice: {
    variables: ['BUNDLE_GEMFILE', 'BUNDLE_WITH', 'BUNDLE_WITHOUT', 'BUNDLE_ONLY'],
    install: 'bundle install --quiet',
  },
  detect,
  runnerSteps: { bundler: (place) => [setUpRuby(place)] },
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

function detect(folder: Folder): Found[] {
  const test = folder.has('Gemfile') ? testCommand(folder) : undefined;
  return test
    ? [{ toolchain: 'bundler', gates: { 'ruby-test': `bundle exec ${test}` }, install: 'bundle install' }]
    : [];
}

function testCommand({ files, has }: Folder): string | undefined {
  const hasRuby = (folder: string): boolean => files.glob([`${folder}/**/*.rb`]).length > 0;
  if (has('.rspec') || hasRuby('spec')) return 'rspec';
  if (!hasRuby('test')) return undefined;
  if (has('config.ru') && files.read('bin/rails') !== undefined) return 'rails test';
  return has('Rakefile') ? 'rake test' : undefined;
}

/** With `bundler-cache` the gems go into the project, where the sandbox may add to them. */
function setUpRuby({ files, folder }: Place): WorkflowStep {
  const namesVersion = VERSION_FILES.some((name) => files.read(posix.join(folder, name))?.match(/^(ruby|\d)/m));
  const inputs = {
    ...(!namesVersion && { 'ruby-version': 'ruby' }),
    'bundler-cache': true,
    ...(folder !== '.' && { 'working-directory': folder }),
  };
  return { uses: 'ruby/setup-ruby@v1', with: inputs };
}
