import { join } from 'node:path';
import { version } from '../../../package.json';
import type { Layer } from '../../config/layers.ts';
import { WORKFLOW_PATH } from '../../config/schema.ts';
import { readIfFile, writeFile } from '../../git/files.ts';
import type { Address } from '../../git/remote/address.ts';
import { decode, rewrite, unicodeEscape } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { filesIn } from '../../toolchains/files.ts';
import { withoutActionSteps } from '../workflow/action-step.ts';
import type { Change } from '../workflow/changes.ts';
import { readRalphSteps } from '../workflow/steps.ts';
import { upgradeWorkflow, versionLine } from '../workflow/upgrade.ts';
import { PUSH_ACTION } from './action-branch.ts';
import { unlinted } from './linters.ts';
import { newKeys } from './new-keys.ts';
import { type CopyOptions, commitNewCopy, moveToCopy, removeCopyInTree, workflowsWithCopy } from './upgrade-copy.ts';
import { PLACEHOLDER_ACTION, templateFor } from './workflow.ts';

export interface Upgrade extends CopyOptions {
  origin: Address | undefined;
  /** The published Action to change to. */
  uses: string | undefined;
  layers: readonly Layer[];
}

/** Brings the Action's copy and the workflow up to date. Returns what to tell the user. */
export async function upgrade(options: Upgrade): Promise<string> {
  const { root, uses, layers } = options;
  const steps = readRalphSteps(root) ?? [];
  const actions = [...new Set(steps.map((step) => String(step.uses)))];
  if (actions.length === 0 && (uses || workflowsWithCopy(root).length === 0))
    throw new InputError(`There is nothing to upgrade: no step in ${WORKFLOW_PATH} uses Ralph. Run "ralph init".`);

  const published = actions.filter((action) => !action.startsWith('./'));
  const commit = uses ? undefined : await commitNewCopy(options);
  const sections = [
    uses && `The workflow now uses ${uses}.`,
    !uses &&
      published.length > 0 &&
      `The workflow uses ${published.join(' and ')}. If that is older than ${version}, add --uses with a newer ref.`,
    await upgradeWorkflowFile(options, actions),
    commit && (await moveToCopy(options, commit)),
    await removeCopyInTree(options),
    newKeys(layers, steps),
    `${commit ? `Run "${PUSH_ACTION}". Then commit` : 'Commit'} what "git diff" shows, if anything, and push it to the default branch.`,
  ];
  return sections.filter(Boolean).join('\n\n');
}

async function upgradeWorkflowFile({ root, git, origin, uses }: Upgrade, actions: readonly string[]): Promise<string> {
  const path = join(root, WORKFLOW_PATH);
  const bytes = readIfFile(path);
  if (!bytes)
    return `There is no ${WORKFLOW_PATH}. If yours has another name, compare it with Ralph's examples/workflow.yml.`;
  const before = decode(bytes);
  const renamed = before.replace(/(?<=\buses: *['"]?)[^\s'",}]+/g, (name) =>
    uses && actions.includes(name) ? uses : name,
  );
  const files = filesIn(root);
  const template = templateFor(origin, files);
  const { text, made, left } = await upgradeWorkflow(
    uses ? await withoutActionSteps(renamed, git) : renamed,
    template,
    git,
  );
  if (text !== before) writeFile(path, rewrite(bytes, unlinted(files, text), unicodeEscape));

  const action = uses ?? actions[0] ?? PLACEHOLDER_ACTION;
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
      `Once you have what you want of them, put this line at the top, and they are not shown again:\n    ${versionLine(template).trim()}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
