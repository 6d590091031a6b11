import { CONFIG_PATH, type Config } from '../../config/schema.ts';
import { type Finding, fault, warning } from '../finding.ts';
import type { Rule } from '../repository-settings.ts';

/** The active rules for a branch that Ralph would make, and for the branch that it would go into. */
export interface Rules {
  branch: string;
  onBranch: readonly Rule[];
  onBase: readonly Rule[];
}

type Pattern = NonNullable<Extract<Rule, { type: 'branch_name_pattern' }>['parameters']>;

// Each refuses a push. Who may bypass a ruleset cannot be seen without being its admin.
const AGAINST_PUSHES = [
  'creation',
  'update',
  'pull_request',
  'required_status_checks',
  'required_deployments',
  'merge_queue',
];

const set = (key: string): string => `Set "${key}" in ${CONFIG_PATH}`;

/** What the rulesets ask for that the configuration does not give. */
export function checkRules({ branch, onBranch, onBase }: Rules, config: Config): Finding[] {
  const all = [...onBranch, ...onBase];
  const has = (rules: readonly Rule[], type: Rule['type']): boolean => rules.some((rule) => rule.type === type);
  const patterns = (rules: readonly Rule[], type: 'branch_name_pattern' | 'commit_message_pattern'): Pattern[] =>
    rules.flatMap((rule) => (rule.type === type && rule.parameters) || []);
  const wrongName = patterns(onBranch, 'branch_name_pattern').find((pattern) => allows(pattern, branch) === false);
  const blocking = [...new Set(onBranch.map(({ type }) => type))].filter((type) => AGAINST_PUSHES.includes(type));

  return [
    has(all, 'required_signatures') &&
      !config['sign-commits'] &&
      fault(`One asks for signed commits. ${set('sign-commits: true')}.`),
    patterns(all, 'commit_message_pattern').some(({ pattern, negate }) => !negate && /signed.off.by/i.test(pattern)) &&
      !config['sign-off'] &&
      fault(`One asks for a sign-off. ${set('sign-off: true')}.`),
    wrongName &&
      fault(`One refuses the branch name ${branch}, which ${describe(wrongName)}. ${set('branch-prefix')} to suit it.`),
    blocking.length > 0 &&
      warning(
        `These rules would refuse pushes to ${branch}: ${blocking.join(', ')}.\nUnless Ralph's token may bypass them, leave ${config['branch-prefix']}** out of that ruleset, or set "branch-prefix" to a name that is.`,
      ),
    has(onBase, 'required_status_checks') &&
      config['wait-for-checks'] === 0 &&
      warning(`One requires checks, which Ralph does not wait for. ${set('wait-for-checks: 30m')}.`),
  ].flatMap((finding) => finding || []);
}

/** Undefined for a regular expression that only GitHub can read. */
function allows({ operator, pattern, negate = false }: Pattern, name: string): boolean | undefined {
  try {
    const tests = {
      starts_with: () => name.startsWith(pattern),
      ends_with: () => name.endsWith(pattern),
      contains: () => name.includes(pattern),
      regex: () =>
        new RegExp(
          pattern
            .replace(/^\(\?i\)/, '')
            .replace(/\\A/, '^')
            .replace(/\\z/, '$'),
          pattern.startsWith('(?i)') ? 'i' : '',
        ).test(name),
    };
    return tests[operator]() !== negate;
  } catch {
    return undefined;
  }
}

function describe({ operator, pattern, negate }: Pattern): string {
  const verb = { starts_with: 'start with', ends_with: 'end with', contains: 'contain', regex: 'match' }[operator];
  return `must ${negate ? 'not ' : ''}${verb} "${pattern}"`;
}
