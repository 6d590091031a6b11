import { stringify } from 'yaml';
import template from '../../../examples/workflow.yml';
import { cliOf, secretNames } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { ACTION_FOLDER, type Config } from '../../config/schema.ts';
import type { Address } from '../../git/remote/address.ts';
import type { Runner } from '../proposal.ts';

export const PLACEHOLDER_ACTION = 'OWNER/ralph@v1';

// The workflow names actions by tag, as their own manuals do. Pinning them to commits is the project's choice.
const BY_TAG = ' # zizmor: ignore[unpinned-uses]';
const TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
const SERVICES_COMMENT = /^ *# If your tests need a database.*\n/m;
const CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
const KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;

const yaml = (values: unknown): string => stringify(values, { lineWidth: 0, aliasDuplicateObjects: false });

interface Choices extends Partial<Runner> {
  /** Undefined for the copy in the repository. */
  uses: string | undefined;
  config: Config;
  origin: Address | undefined;
}

/** The README's workflow, fitted to one project. */
export function workflowFile({
  uses,
  steps = [],
  services = {},
  env = {},
  checkout: more,
  config,
  origin,
}: Choices): string {
  // An Action in the repository can only run once it has been checked out.
  const checkout = uses ? '' : `${CHECKOUT.exec(template)?.[0]}${indent(`sparse-checkout: ${ACTION_FOLDER}\n`, 10)}`;
  const inputs = Object.entries(more ?? {}).map(([key, value]) => `${key}: ${value}\n`);
  const toolchain = steps.length > 0 ? indent(yaml(steps).replace(/^- uses: .*/gm, `$&${BY_TAG}`), 6) : '';
  const given = Object.entries({ services, env }).filter(([, values]) => Object.keys(values).length > 0);
  const asInCi = yaml(Object.fromEntries(given)).replace(/^ {4}image: .*/gm, '$& # zizmor: ignore[unpinned-images]');
  return templateFor(origin)
    .replace(CHECKOUT, (step) => step + indent(inputs.join(''), 10))
    .replace(/^(?= *- id: route\n)/m, () => checkout)
    .replace(SERVICES_COMMENT, (comment) => (given.length > 0 ? indent(`# As in your CI.\n${asInCi}`, 4) : comment))
    .replace(TOOLCHAIN_COMMENT, (comment) => comment + toolchain)
    .replace(KEYS, (claudeKeys) =>
      config.agent === 'claude' && forEachAgent(config).length === 1 ? claudeKeys : indent(keysOf(config), 8),
    )
    .replaceAll(PLACEHOLDER_ACTION + BY_TAG, uses ? uses + BY_TAG : `./${ACTION_FOLDER}`);
}

/** The README's workflow, as the server of `origin` can run it. */
export function templateFor(origin: Address | undefined): string {
  return origin?.isEnterpriseServer ? forEnterpriseServer(template) : template;
}

/** It knows neither that key nor the newer artifacts. */
function forEnterpriseServer(workflow: string): string {
  return workflow.replace(/^ *cache-mode: .*\n/m, '').replace(/upload-artifact@v\d+/, 'upload-artifact@v3');
}

/** The secrets that can give the agent its model. One is enough. */
export function secretsOf(config: Config): string[] {
  const cli = cliOf(config);
  return cli ? secretNames(cli) : [];
}

function keysOf(config: Config): string {
  const line = (name: string): string => `  ${name}: \${{ secrets.${name} }} # zizmor: ignore[secrets-outside-env]\n`;
  const [own = [], ofReviewer = []] = forEachAgent(config).map(secretsOf);
  const group = (names: readonly string[], whose: string): string =>
    names.length > 0
      ? `  # Add ${names.length > 1 ? 'one of these secrets' : 'this secret'}${whose}.\n${names.map(line).join('')}`
      : '';
  const lines =
    group(own, '') +
    group(
      ofReviewer.filter((name) => !own.includes(name)),
      ', for the review',
    );
  return lines ? `env:\n${lines}` : `# Pass your agent its key here:\n# env:\n# ${line('OPENAI_API_KEY')}`;
}

function indent(lines: string, columns: number): string {
  return lines.replace(/^(?=.)/gm, ' '.repeat(columns));
}
