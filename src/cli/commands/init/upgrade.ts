import { join } from 'node:path';
import { version } from '../../../../package.json';
import type { Layer } from '../../../config/layers.ts';
import { ACTION_FOLDER, CONFIG_PATH, type ConfigKey, WORKFLOW_PATH } from '../../../config/schema.ts';
import { readIfFile, writeFile } from '../../../git/files.ts';
import type { Address } from '../../../git/remote/address.ts';
import { decode, rewrite, unicodeEscape } from '../../../text/encoding.ts';
import { InputError } from '../../../text/error.ts';
import type { Change } from '../../workflow/merge.ts';
import { readRalphSteps } from '../../workflow/steps.ts';
import { upgradeWorkflow } from '../../workflow/upgrade.ts';
import { actionCopy, isNewer, versionOfCopy } from './action-copy.ts';
import { actionlintAdvice } from './linters.ts';
import { PLACEHOLDER_ACTION, templateFor } from './workflow.ts';

/** Keys that an earlier release lacked, or whose better value is not the default. */
const WORTH_SETTING: [key: ConfigKey, value: string, why: string][] = [
  ['isolation', 'strict', 'the agent never holds its key, and reaches only what you list'],
  ['parallel', '3', 'tasks that do not depend on each other run side by side'],
  ['max-monthly-cost', '200', 'one cap in US dollars for all pull requests'],
  ['wait-for-checks', '30m', 'a pull request is done only once your CI has passed'],
  ['cleanup', 'true', 'finished work loses its .ralph/ folder'],
  ['reviewers', '[LOGIN]', 'who is asked once a pull request is ready'],
  ['review-agent', 'codex', "another vendor's agent reviews the work"],
  ['sign-commits', 'true', 'GitHub signs each commit'],
];

export interface Upgrade {
  root: string;
  packageRoot: string;
  origin: Address | undefined;
  /** The published Action to change to. */
  uses: string | undefined;
  force: boolean;
  layers: readonly Layer[];
}

/** Brings the Action's copy and the workflow up to date. Returns what to tell the user. */
export function upgrade(options: Upgrade): string {
  const { root, uses, layers } = options;
  const actions = [...new Set(readRalphSteps(root)?.map((step) => String(step.uses)))];
  if (actions.length === 0 && (uses || !versionOfCopy(root)))
    throw new InputError(`There is nothing to upgrade: no step in ${WORKFLOW_PATH} uses Ralph. Run "ralph init".`);

  const published = actions.filter((action) => !action.startsWith('./'));
  const sections = [
    uses ? `The workflow now uses ${uses}.` : upgradeCopy(options, actions),
    !uses &&
      published.length > 0 &&
      `The workflow uses ${published.join(' and ')}. If that is older than ${version}, add --uses with a newer ref.`,
    upgradeWorkflowFile(options, actions),
    actionlintAdvice(root),
    newKeys(layers),
    'Read the changes with "git diff", commit them, and push them to the default branch.',
  ];
  return sections.filter(Boolean).join('\n\n');
}

function upgradeCopy({ root, packageRoot, force }: Upgrade, actions: readonly string[]): string {
  const copied = versionOfCopy(root);
  if (!copied && !actions.includes(`./${ACTION_FOLDER}`)) return '';
  if (copied && isNewer(copied, version) && !force)
    throw new InputError(
      `${ACTION_FOLDER} is ${copied}, which is newer than this CLI, ${version}. Install the newer CLI, or add --force to go back.`,
    );
  // Other files there are the project's own, such as a linter's settings.
  const stale = Object.entries(actionCopy(packageRoot, root)).filter(
    ([path, text]) => readIfFile(join(root, path))?.toString() !== text,
  );
  for (const [path, text] of stale) writeFile(join(root, path), text);
  return stale.length > 0
    ? `Replaced ${ACTION_FOLDER}: ${copied ?? 'it was missing'}, now ${version}`
    : `Up to date: ${ACTION_FOLDER}`;
}

function upgradeWorkflowFile({ root, origin, uses }: Upgrade, actions: readonly string[]): string {
  const path = join(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes) return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with the README's.`;
  const before = decode(bytes);
  const renamed = before.replace(/(?<=\buses: *['"]?)[^\s'",}]+/g, (name) =>
    uses && actions.includes(name) ? uses : name,
  );
  const { text, made, left } = upgradeWorkflow(renamed, templateFor(origin));
  if (text !== before) writeFile(path, rewrite(bytes, text, unicodeEscape));

  const action = uses ?? actions[0] ?? `./${ACTION_FOLDER}`;
  const placeOf = (keys: readonly string[]): string => keys.join(' > ');
  const byHand = ({ path: keys, lines }: Change): string =>
    `\n\n${keys.length > 1 ? `Under ${placeOf(keys.slice(0, -1))}` : 'At the top level'}:\n${lines
      .replaceAll(PLACEHOLDER_ACTION, action)
      .trimEnd()
      .replace(/^(?=.)/gm, '    ')}`;
  return [
    text !== before && [`Updated ${WORKFLOW_PATH}`, ...made.map((change) => placeOf(change.path))].join('\n  '),
    text === before && left.length === 0 && `Up to date: ${WORKFLOW_PATH}`,
    left.length > 0 &&
      `${WORKFLOW_PATH} works as it is, but your own changes keep these lines from being merged.\nAdd them by hand, new events last, and only once no other job would start on them,\nand the top level has no secret and no concurrency group.${left.map(byHand).join('')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function newKeys(layers: readonly Layer[]): string {
  const values: Layer['values'] = Object.assign({}, ...layers.map((layer) => layer.values));
  const isOpen = (key: ConfigKey): boolean => (key === 'isolation' ? values[key] !== 'strict' : !(key in values));
  const lines = WORTH_SETTING.filter(([key]) => isOpen(key)).map(([key, value, why]) => `${key}: ${value} # ${why}`);
  return lines.length > 0
    ? [`${CONFIG_PATH} was not changed. These keys are worth a look:`, ...lines].join('\n  ')
    : '';
}
