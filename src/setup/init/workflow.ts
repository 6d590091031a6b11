import { stringify } from 'yaml';
import template from '../../../examples/workflow.yml';
import { cliOf, secretNames } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { ACTION_FOLDER, type Config } from '../../config/schema.ts';
import type { Address } from '../../git/remote/address.ts';
import type { Files } from '../../toolchains/files.ts';
import { actionName, isPinned, type Pins, readPins } from '../ci/workflows/pins.ts';
import type { Runner } from '../proposal.ts';
import { refusesCacheMode } from './linters.ts';

export const PLACEHOLDER_ACTION = 'OWNER/ralph@v1';

// An action that is named by tag, as its own manual has it. Pinning it to a commit is the project's choice.
const BY_TAG = ' # zizmor: ignore[unpinned-uses]';
export const CHECKOUT_ACTION = `actions/checkout@v7${BY_TAG}`;
// For a project that pins its actions, and does not use this one yet.
const OWN_PINS: Pins = new Map([['actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f', '# v7.0.0']]);
const USES = /(?<=^ *(?:- )?uses: )([\w./-]+@\S+)(.*)/gm;
const TOOLCHAIN_COMMENT = /^ *# Set up your toolchain here.*\n/m;
const SERVICES_COMMENT = /^ *# If your tests need a database.*\n/m;
const CHECKOUT = /^ *- uses: actions\/checkout@.*\n.*\n.*persist-credentials.*\n/m;
const LOOP_RUNNER = /(^ {2}loop:[\s\S]*?runs-on: )(.*)/m;
const KEYS = /^ *env:\n *# Add one of these secrets.*\n(?: *\w+: .*\n)+/m;

const yaml = (values: unknown): string => stringify(values, { lineWidth: 0, aliasDuplicateObjects: false });

interface Choices extends Partial<Runner> {
  /** Undefined for the repository's own copy, which the workflow has yet to check out. */
  uses: string | undefined;
  config: Config;
  origin: Address | undefined;
  files: Files;
  /** Given where CI has more than the repository's own workflows show. */
  pins?: Pins;
}

/** The example workflow, fitted to one project. */
export function workflowFile(choices: Choices): string {
  const { uses, steps = [], services = {}, env = {}, checkout = {}, image, config, origin, files } = choices;
  const inputs = Object.entries(checkout).map(([key, value]) => `${key}: ${value}\n`);
  const toolchain = steps.length > 0 ? indent(yaml(steps), 6) : '';
  const given = Object.entries({ services, env }).filter(([, values]) => Object.keys(values).length > 0);
  const asInCi = yaml(Object.fromEntries(given)).replace(/^ {4}image: .*/gm, '$& # zizmor: ignore[unpinned-images]');
  const fitted = templateFor(origin, files)
    .replace(LOOP_RUNNER, (_, before, usual) => before + (image ?? usual))
    .replace(CHECKOUT, (step) => step + indent(inputs.join(''), 10))
    .replace(SERVICES_COMMENT, (comment) => (given.length > 0 ? indent(`# As in your CI.\n${asInCi}`, 4) : comment))
    .replace(KEYS, (claudeKeys) =>
      config.agent === 'claude' && forEachAgent(config).length === 1 ? claudeKeys : indent(keysOf(config), 8),
    )
    .replace(TOOLCHAIN_COMMENT, (comment) => comment + toolchain);
  return withPins(fitted, choices.pins ?? readPins(files), origin).replaceAll(PLACEHOLDER_ACTION + BY_TAG, () =>
    uses ? uses + BY_TAG : `./${ACTION_FOLDER}`,
  );
}

/** Names each action as the project's own workflows do. */
function withPins(workflow: string, pins: Pins, origin: Address | undefined): string {
  const pinned = [...pins].filter(([uses]) => isPinned(uses));
  if (pinned.length > 0 && !origin?.isEnterpriseServer) pinned.push(...OWN_PINS);
  return workflow.replace(USES, (_, uses: string, comment: string) => {
    // Only the example's own steps have a comment so far.
    const isCopied = pins.has(uses) && !comment;
    const [pin, version] =
      pinned.find(([other]) => (isCopied ? other === uses : actionName(other) === actionName(uses))) ?? [];
    return pin ? `${pin} ${version}`.trim() : uses + BY_TAG;
  });
}

/** The example workflow, as the server of `origin` can run it and the project's linters take it. */
export function templateFor(origin: Address | undefined, files: Files): string {
  const isOldServer = origin?.isEnterpriseServer;
  const workflow = isOldServer ? template.replace(/upload-artifact@v\d+/, 'upload-artifact@v3') : template;
  return isOldServer || refusesCacheMode(files) ? workflow.replace(/^ *cache-mode: .*\n/m, '') : workflow;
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
