import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import { actionName } from '../workflows/pins.ts';
import type { Step } from '../workflows/steps.ts';

/** What an action is to the gates. One with neither a kind nor a command is not known. */
export interface Action {
  kind?: 'prepares' | 'plumbing' | 'download' | 'deploys' | 'provides' | 'scans';
  /** The command that checks, or installs, as it does. */
  command?: string;
  /** For one that would run the check itself: what only installs its tool. */
  installer?: WorkflowStep;
}

/** The first match counts. */
const KINDS: [Action['kind'], RegExp][] = [
  ['download', /download-artifact/],
  ['scans', /codeql-action\/init/],
  ['provides', /^docker\/(build|bake)|login|credentials|\/auth$|kind-action|minikube/],
  ['plumbing', /^docker\/|harden-runner/],
  ['prepares', /\/.*(setup|install|toolchain|apt|mise|nix|postgres|mysql|mariadb|redis|mongo|elasticsearch)/],
  ['plumbing', /checkout|cache|upload-artifact|codecov|coveralls|paths-filter|alls-green/],
  ['deploys', /deploy|publish|release|pages|auto-commit|add-and-commit|create-pull-request|changesets|autofix/],
];
const SAYS_IT_PREPARES = /^(set ?up|install|use|start|enable)\b/i;
const RUNS_A_COMMAND = /retry|xvfb/;

export function readAction(step: Step): Action {
  const { uses = '', with: inputs, label } = step;
  const name = actionName(uses);
  const known = readKnownAction(name, step);
  if (known) return known;
  const kind = KINDS.find(([, pattern]) => pattern.test(name))?.[0];
  return { kind: kind ?? (SAYS_IT_PREPARES.test(label) || namesTool(inputs) ? 'prepares' : undefined) };
}

function namesTool(inputs: Step['with']): boolean {
  return Object.keys(inputs).some((key) => /^\w+-version(-file)?$/.test(key));
}

function readKnownAction(name: string, step: Step): Action | undefined {
  const { uses, with: inputs } = step;
  const withArguments = (...words: (string | undefined)[]): string => words.filter(Boolean).join(' ');
  const version = Object.entries(inputs).filter(([key, value]) => key.startsWith('version') && !isUnresolved(value));
  const onlyInstalling = (more: WorkflowStep['with']): WorkflowStep => ({
    uses,
    with: { ...Object.fromEntries(version), ...more },
  });
  const wrapped = RUNS_A_COMMAND.test(name) ? (inputs.run ?? inputs.command) : undefined;
  if (wrapped) return { command: wrapped };

  switch (name) {
    case 'golangci/golangci-lint-action': {
      if (inputs['install-only'] === 'true' || inputs.args === '--help') return { kind: 'prepares' };
      const canOnlyInstall = Number(/^v(\d+)/.exec(step.release)?.[1]) >= 9;
      const installer = canOnlyInstall ? onlyInstalling({ 'install-only': true }) : golangciFromSource(step);
      return { installer, command: withArguments('golangci-lint run', inputs.args) };
    }
    case 'astral-sh/ruff-action': {
      const command = withArguments('ruff', inputs.args ?? 'check', inputs.src);
      return { installer: onlyInstalling({ args: '--version' }), command };
    }
    case 'pre-commit/action':
      return {
        installer: { run: 'pipx install pre-commit' },
        command: `pre-commit run ${inputs.extra_args ?? '--all-files'}`,
      };
    case 'j178/prek-action': {
      if (inputs['install-only'] === 'true') return { kind: 'prepares' };
      const command = `prek run ${inputs['extra-args'] ?? '--all-files'}`;
      return { installer: { uses, with: { ...inputs, 'install-only': true } }, command };
    }
    case 'crate-ci/typos': {
      const version = /^v(\d+\.\d+\.\d+)$/.exec(step.release)?.[1];
      const command = withArguments('typos', inputs.config && `--config ${inputs.config}`, inputs.files);
      return { installer: { run: `pipx install typos${version ? `==${version}` : ''}` }, command };
    }
    case 'actions-rs/cargo':
      return { command: withArguments('cargo', inputs.command, inputs.args) };
    case 'actions-rs/clippy-check':
      return { command: withArguments('cargo clippy', inputs.args) };
    case 'gradle/gradle-build-action':
      return inputs.arguments ? { command: `./gradlew ${inputs.arguments}` } : { kind: 'prepares' };
    case 'actions/checkout':
      return { kind: inputs.repository && !isUnresolved(inputs.repository) ? 'prepares' : 'plumbing' };
    case 'docker/build-push-action':
      return { kind: (inputs.push ?? 'false') === 'false' ? 'provides' : 'deploys' };
    default:
      return undefined;
  }
}

function golangciFromSource({ release, with: { version = 'latest' } }: Step): WorkflowStep {
  const tag = isUnresolved(version) ? 'latest' : version;
  // Up to version 6, the action runs golangci-lint 1.
  const major = /^v[1-6]\b/.test(release) || tag.startsWith('v1.') ? '' : '/v2';
  return { run: `GOTOOLCHAIN=auto go install github.com/golangci/golangci-lint${major}/cmd/golangci-lint@${tag}` };
}
