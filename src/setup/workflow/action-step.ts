import { type Document, isAlias, isMap, isScalar, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml';
import { ACTION_BRANCH, ACTION_FOLDER } from '../../config/schema.ts';
import type { Git } from '../../git/git.ts';
import { withChanges } from './merge.ts';

// The step that checks the Action out from its branch, before each step that uses it.

const USES_COPY = new RegExp(`^\\./((?:.*/)?${ACTION_FOLDER})/?$`);
// biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
const UNLESS_CANCELLED = '${{ !cancelled() }}';

/** The commit that a workflow has the Action checked out at. */
export function pinnedCommit(workflow: string): string | undefined {
  const steps = jobsOf(parseDocument(workflow)).flatMap((job) => job.items.filter(isMap));
  const ref = steps.find(checksActionOut)?.getIn(['with', 'ref']);
  return ref === undefined ? undefined : String(ref);
}

export function usesCopy(workflow: string): boolean {
  const document = parseDocument(workflow);
  return jobsOf(document).some((job) => job.items.some((step) => pathOfCopy(step, document)));
}

/**
 * The workflow, with the Action checked out at `commit` wherever it is used. `checkout` is the line that names
 * actions/checkout for a job that has none.
 */
export function withActionAt(workflow: string, commit: string, checkout: string, git: Git): Promise<string> {
  return withSteps(workflow, git, (steps, document) => checkActionOut(steps, commit, checkout, document));
}

/** For a workflow that has moved to a published Action. */
export function withoutActionSteps(workflow: string, git: Git): Promise<string> {
  return withSteps(workflow, git, (steps) => {
    steps.items = steps.items.filter((step) => !isMap(step) || !(checksActionOut(step) || checksOnlyCopyOut(step)));
  });
}

async function withSteps(
  workflow: string,
  git: Git,
  edit: (steps: YAMLSeq, document: Document) => void,
): Promise<string> {
  const text = workflow.replaceAll('\r\n', '\n');
  const document = parseDocument(text);
  const apply = (): void => {
    for (const steps of jobsOf(document)) edit(steps, document);
  };
  const merged = await withChanges(text, document, [{ apply }], git);
  return workflow.includes('\r\n') ? merged.replaceAll('\n', '\r\n') : merged;
}

function checkActionOut(steps: YAMLSeq, commit: string, checkout: string, document: Document): void {
  const maps = steps.items.filter(isMap);
  const users = maps.filter((step) => pathOfCopy(step, document));
  const [ralph] = users;
  if (!ralph) return;
  const present = maps.find(checksActionOut);
  const anywhere = jobsOf(document).flatMap((job) => job.items.filter(isMap));
  const uses = [...maps, ...anywhere].find(isCheckout)?.get('uses', true)?.clone();
  if (isScalar(uses)) uses.anchor = undefined;
  const step = present ?? newStep(ralph, uses ?? checkout, document);
  step.setIn(['with', 'ref'], commit);
  // It must run whenever one of Ralph's steps does.
  const condition = users.every((user) => user.get('if') === ralph.get('if')) ? ralph.get('if') : UNLESS_CANCELLED;
  if (condition !== undefined && !step.has('if')) step.items.unshift(document.createPair('if', condition));
  if (present) return;
  steps.items = steps.items.filter((other) => !isMap(other) || !checksOnlyCopyOut(other));
  steps.items.splice(steps.items.indexOf(ralph), 0, step);
}

function newStep(ralph: YAMLMap, uses: unknown, document: Document): YAMLMap {
  const inputs = { ref: '', path: pathOfCopy(ralph, document), 'persist-credentials': false };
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

function pathOfCopy(step: unknown, document: Document): string | undefined {
  const uses = isMap(step) ? step.get('uses') : undefined;
  return USES_COPY.exec(String(isAlias(uses) ? uses.resolve(document) : uses))?.[1];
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
