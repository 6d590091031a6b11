import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import type { Step } from '../workflows/steps.ts';

/** What an action is to the gates. */
export interface Action {
  /** The step that installs its tool. */
  tool?: WorkflowStep;
  /** The command that checks as it does. */
  command?: string;
  kind?: 'plumbing' | 'download' | 'deploys' | 'provides';
}

type Inputs = Record<string, string | boolean>;

// Which input turns the cache off depends on the version, so these are used at one that is known.
const TOOLS: Record<string, [version: string, kept: RegExp, noCache: Inputs]> = {
  'actions/setup-node': ['v6', /^node-version/, { 'package-manager-cache': false }],
  'actions/setup-python': ['v6', /^python-version|^allow-prereleases/, {}],
  'actions/setup-go': ['v6', /^go-version/, { cache: false }],
  'actions/setup-java': ['v5', /^java-|^distribution/, {}],
  'astral-sh/setup-uv': ['v7', /version|^activate-environment|^working-directory/, { 'enable-cache': false }],
  'oven-sh/setup-bun': ['v2', /^bun-version/, { 'no-cache': true }],
};
const KINDS: [Action['kind'], RegExp][] = [
  ['download', /download-artifact/],
  [
    'plumbing',
    /checkout|cache|upload-artifact|codecov|coveralls|harden-runner|paths-filter|alls-green|^docker\/setup-|setup-gradle/,
  ],
  ['deploys', /deploy|publish|release|pages|auto-commit|add-and-commit|create-pull-request|changesets/],
  ['provides', /^docker\/|login|credentials|\/auth$|kind-action|minikube|postgres|mysql|mariadb|redis|mongo|compose/],
];

export const actionName = (uses: string): string => uses.replace(/@.*/, '').toLowerCase();

export function readAction({ uses = '', with: given }: Step): Action {
  const name = actionName(uses);
  const inputs = (isKept: (key: string) => boolean): Inputs =>
    Object.fromEntries(Object.entries(given).filter(([key, value]) => value && isKept(key) && !isUnresolved(value)));
  const step = (action: string, values: Inputs): WorkflowStep =>
    Object.keys(values).length > 0 ? { uses: action, with: values } : { uses: action };

  if (Object.hasOwn(TOOLS, name) && TOOLS[name]) {
    const [version, kept, noCache] = TOOLS[name];
    const java = name === 'actions/setup-java' && { distribution: 'temurin' };
    return { tool: step(`${name}@${version}`, { ...java, ...inputs((key) => kept.test(key)), ...noCache }) };
  }
  // From version 9 it can install without running, but only golangci-lint 2, which refuses older settings.
  if (name === 'golangci/golangci-lint-action' && !/@v[1-6]\b/.test(uses) && !given.version?.startsWith('v1.')) {
    const values = { ...inputs((key) => key === 'version'), 'install-only': true, 'skip-cache': true };
    return { tool: step(`${name}@v9`, values), command: `golangci-lint run ${given.args ?? ''}`.trim() };
  }
  if (name === 'astral-sh/ruff-action') {
    const tool = step(uses, { ...inputs((key) => key.startsWith('version')), args: '--version' });
    return { tool, command: `ruff ${given.args ?? 'check'} ${given.src ?? ''}`.trim() };
  }
  if (name === 'actions-rs/cargo') return { command: `cargo ${given.command} ${given.args ?? ''}`.trim() };
  if (name === 'actions/checkout' && given.repository && !isUnresolved(given.repository)) return { kind: 'provides' };
  if (name === 'docker/build-push-action' && (given.push ?? 'false') !== 'false') return { kind: 'deploys' };

  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  if (kind || !/\/.*(setup|install|toolchain)/.test(name)) return { kind };
  const tool = step(
    uses,
    inputs((key) => !/cache|token|^run_install$/.test(key)),
  );
  // Two actions also install the project's dependencies, which is for `setup`.
  if (name === 'ruby/setup-ruby' && given['bundler-cache'] === 'true') return { tool, command: 'bundle install' };
  if (name === 'pnpm/action-setup' && (given.run_install ?? 'false') !== 'false')
    return { tool, command: 'pnpm install' };
  return { tool };
}
