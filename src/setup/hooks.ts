import type { Files } from '../toolchains/files.ts';

/** A tool that checks each of a person's commits, and a gate that does the same on a runner, which has no hooks. */
export interface Hook {
  tool: string;
  gate: string;
  /** Installs the tool on a runner, unless the project's own install does. */
  install?: string;
}

function hooksOf(files: Files): Hook[] {
  const has = (...paths: string[]): boolean => paths.some((path) => files.read(path) !== undefined);
  const manifest = files.read('package.json') ?? '';
  const lefthook = ['lefthook', '.lefthook', '.config/lefthook'].flatMap((name) =>
    ['yml', 'yaml', 'toml', 'json'].map((extension) => `${name}.${extension}`),
  );
  return [
    has('.pre-commit-config.yaml') && {
      tool: 'pre-commit',
      gate: 'pre-commit run --all-files',
      install: 'pipx install pre-commit',
    },
    // While a gate runs the work is staged, so lint-staged finds it.
    has('.husky/pre-commit') && { tool: 'husky', gate: 'PATH="node_modules/.bin:$PATH" sh -e .husky/pre-commit' },
    has(...lefthook) &&
      (manifest.includes('lefthook"')
        ? { tool: 'lefthook', gate: 'npx lefthook run pre-commit --all-files' }
        : { tool: 'lefthook', gate: 'lefthook run pre-commit --all-files', install: 'npm install --global lefthook' }),
  ].filter((hook) => hook !== false);
}

/** Those that none of these commands runs. */
export function uncoveredHooks(files: Files, commands: readonly string[]): Hook[] {
  const runs = {
    'pre-commit': /\b(pre[-_]commit|prek)\S* run\b/,
    husky: /\.husky\/|lint-staged/,
    lefthook: /lefthook run/,
  };
  return hooksOf(files).filter(
    ({ tool }) => !commands.some((command) => runs[tool as keyof typeof runs].test(command)),
  );
}
