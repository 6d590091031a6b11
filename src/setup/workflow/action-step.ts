import { type Document, isMap, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { ACTION_BRANCH, ACTION_FOLDER } from '../../config/schema.ts';
import type { Git } from '../../git/git.ts';
import { withChanges } from './merge.ts';

// The step that checks the Action out from its branch, before each step that uses it.

const USES_COPY = new RegExp(`^\\./((?:.*/)?${ACTION_FOLDER})/?$`);

/** The commit that a workflow has the Action checked out at. */
export function pinnedCommit(workflow: string): string | undefined {
  const steps = jobsOf(parseDocument(workflow)).flatMap((job) => job.items.filter(isMap));
  const ref = steps.find(checksActionOut)?.getIn(['with', 'ref']);
  return ref === undefined ? undefined : String(ref);
}

export function usesCopy(workflow: string): boolean {
  return jobsOf(parseDocument(workflow)).some((job) => job.items.some((step) => pathOfCopy(step)));
}

/**
 * The workflow, with the Action checked out at `commit` wherever it is used. `checkout` is the line that names
 * actions/checkout for a job that has none.
 */
export async function withActionAt(workflow: string, commit: string, checkout: string, git: Git): Promise<string> {
  const text = workflow.replaceAll('\r\n', '\n');
  const document = parseDocument(text);
  const apply = (): void => {
    for (const steps of jobsOf(document)) checkActionOut(steps, commit, checkout, document);
  };
  const merged = await withChanges(text, document, [{ apply }], git);
  return workflow.includes('\r\n') ? merged.replaceAll('\n', '\r\n') : merged;
}

/** For a workflow that has moved to a published Action. */
export function withoutActionSteps(workflow: string, git: Git): Promise<string> {
  const document = parseDocument(workflow);
  const apply = (): void => {
    for (const steps of jobsOf(document))
      steps.items = steps.items.filter((step) => !isMap(step) || !(checksActionOut(step) || checksOnlyCopyOut(step)));
  };
  return withChanges(workflow, document, [{ apply }], git);
}

function checkActionOut(steps: YAMLSeq, commit: string, checkout: string, document: Document): void {
  const maps = steps.items.filter(isMap);
  const ralph = maps.find((step) => pathOfCopy(step));
  if (!ralph) return;
  const present = maps.find(checksActionOut);
  const step = present ?? newStep(ralph, maps.find(isCheckout)?.get('uses', true)?.clone() ?? checkout, document);
  step.setIn(['with', 'ref'], commit);
  // It must run whenever Ralph's step does.
  if (ralph.has('if') && !step.has('if')) step.items.unshift(document.createPair('if', ralph.get('if')));
  if (present) return;
  steps.items = steps.items.filter((other) => !isMap(other) || !checksOnlyCopyOut(other));
  steps.items.splice(steps.items.indexOf(ralph), 0, step);
}

function newStep(ralph: YAMLMap, uses: unknown, document: Document): YAMLMap {
  const inputs = { ref: '', path: pathOfCopy(ralph), 'persist-credentials': false };
  const step = document.createNode({
    name: `Get Ralph from the branch ${ACTION_BRANCH}`,
    uses: '',
    with: inputs,
  }) as YAMLMap;
  step.set('uses', typeof uses === 'string' ? parseDocument(uses).contents : uses);
  return step;
}

function jobsOf(document: Document): YAMLSeq[] {
  const jobs = document.errors.length === 0 && document.get('jobs');
  return isMap(jobs) ? jobs.items.map(({ value }) => isMap(value) && value.get('steps')).filter(isSeq) : [];
}

function pathOfCopy(step: unknown): string | undefined {
  return isMap(step) ? USES_COPY.exec(String(step.get('uses')))?.[1] : undefined;
}

function isCheckout(step: YAMLMap): boolean {
  return String(step.get('uses')).startsWith('actions/checkout@');
}

function checksActionOut(step: YAMLMap): boolean {
  return isCheckout(step) && String(step.getIn(['with', 'path'])).endsWith(ACTION_FOLDER);
}

/** As the `route` job of a repository that had the copy in its tree. */
function checksOnlyCopyOut(step: YAMLMap): boolean {
  return isCheckout(step) && step.getIn(['with', 'sparse-checkout']) === ACTION_FOLDER;
}
