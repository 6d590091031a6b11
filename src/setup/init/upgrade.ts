import { join } from 'node:path';
import { version } from '../../../package.json';
import type { Layer } from '../../config/layers.ts';
import { ACTION_FOLDER, WORKFLOW_PATH } from '../../config/schema.ts';
import { readIfFile, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import type { Address } from '../../git/remote/address.ts';
import { decode, rewrite, unicodeEscape } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import type { Change } from '../workflow/changes.ts';
import { readRalphSteps } from '../workflow/steps.ts';
import { upgradeWorkflow, versionLine } from '../workflow/upgrade.ts';
import { actionCopy, isNewer, versionOfCopy } from './action-copy.ts';
import { actionlintAdvice, unlinted } from './linters.ts';
import { newKeys } from './new-keys.ts';
import { PLACEHOLDER_ACTION, templateFor } from './workflow.ts';

export interface Upgrade {
  root: string;
  git: Git;
  packageRoot: string;
  origin: Address | undefined;
  /** The published Action to change to. */
  uses: string | undefined;
  force: boolean;
  layers: readonly Layer[];
}

/** Brings the Action's copy and the workflow up to date. Returns what to tell the user. */
export async function upgrade(options: Upgrade): Promise<string> {
  const { root, uses, layers } = options;
  const steps = readRalphSteps(root) ?? [];
  const actions = [...new Set(steps.map((step) => String(step.uses)))];
  if (actions.length === 0 && (uses || !versionOfCopy(root)))
    throw new InputError(`There is nothing to upgrade: no step in ${WORKFLOW_PATH} uses Ralph. Run "ralph init".`);

  const published = actions.filter((action) => !action.startsWith('./'));
  const sections = [
    uses ? `The workflow now uses ${uses}.` : upgradeCopy(options, actions),
    uses && versionOfCopy(root) && `${ACTION_FOLDER}, and the checkout of it in the route job, can be deleted.`,
    !uses &&
      published.length > 0 &&
      `The workflow uses ${published.join(' and ')}. If that is older than ${version}, add --uses with a newer ref.`,
    await upgradeWorkflowFile(options, actions),
    actionlintAdvice(root),
    newKeys(layers, steps),
    'Commit what "git diff" shows, if anything, and push it to the default branch.',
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

async function upgradeWorkflowFile({ root, git, origin, uses }: Upgrade, actions: readonly string[]): Promise<string> {
  const path = join(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes) return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with the README's.`;
  const before = decode(bytes);
  const renamed = before.replace(/(?<=\buses: *['"]?)[^\s'",}]+/g, (name) =>
    uses && actions.includes(name) ? uses : name,
  );
  const { text, made, left } = await upgradeWorkflow(renamed, templateFor(origin), git);
  if (text !== before) writeFile(path, rewrite(bytes, unlinted(root, text), unicodeEscape));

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
    left.length > 0 &&
      `Once you have what you want of them, put this line at the top, and they are not shown again:\n    ${versionLine(templateFor(origin)).trim()}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
