import { withLastRecord } from '../../journal/cleanup.ts';
import { type Journal, parseJournal } from '../../journal/records.ts';
import type { Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import type { CallOptions, GitHub } from '../api/client.ts';
import { inPages } from '../api/paging.ts';
import { type Connection, ISSUE_LABEL_FIELDS, type IssueLabels, type Pull } from '../api/queries.ts';
import { readBlob } from '../api/settings.ts';
import { identify } from '../names.ts';

/** A pull request with what its branch holds, read through the API. */
export interface Stored {
  pull: Pull;
  /** Empty when Ralph has never worked on it. */
  journal: Journal;
  tasks: readonly Task[];
  issue: IssueLabels | undefined;
  /** Why the journal cannot be read. */
  fault?: string;
}

type Blob = { oid: string; text: string | null; isTruncated: boolean } | null;
type Removal = { message: string; committedDate: string; parents: Connection<{ oid: string }> };
type Answer = Record<string, unknown>;

const BLOB = '{ ... on Blob { oid text isTruncated } }';

/** Reads many pull requests in few requests. */
export async function loadStored(github: GitHub, pulls: readonly Pull[]): Promise<Stored[]> {
  const stored: Stored[] = [];
  await inPages(async (size, options) => {
    stored.push(...(await loadBatch(github, pulls.slice(stored.length, stored.length + size), options)));
    return stored.length < pulls.length;
  });
  return stored;
}

async function loadBatch(github: GitHub, pulls: readonly Pull[], options: CallOptions): Promise<Stored[]> {
  const ask = (some: readonly Pull[], fields: (pull: Pull) => string): Promise<Answer> =>
    some.length > 0 ? github.query(some.map(fields).join('\n'), options) : Promise.resolve({});
  const answer = await ask(pulls, (pull) => {
    const { issue } = identify(pull);
    return `${files(pull, pull.headRefOid)} ${issue ? `issue${pull.number}: issue(number: ${issue}) { ${ISSUE_LABEL_FIELDS} }` : ''}`;
  });

  // After `cleanup` the files are in the parent of the last commit that touched them.
  const bare = pulls.filter(({ number }) => !answer[`journal${number}`]);
  const removals = await ask(bare, (pull) => {
    const history = `history(first: 1, path: ${JSON.stringify(identify(pull).paths.journal)}) { nodes { message committedDate parents(first: 1) { nodes { oid } } } }`;
    return `removal${pull.number}: object(expression: "${pull.headRefOid}") { ... on Commit { ${history} } }`;
  });
  const removalOf = ({ number }: Pull): Removal | undefined =>
    (removals[`removal${number}`] as { history: Connection<Removal> } | null)?.history.nodes[0];
  const holderOf = (pull: Pull): string | undefined => removalOf(pull)?.parents.nodes[0]?.oid;
  Object.assign(answer, await ask(bare.filter(holderOf), (pull) => files(pull, `${holderOf(pull)}`)));

  const stored: Stored[] = [];
  for (const pull of pulls) {
    const [journal, plan] = [
      await textOf(github, answer[`journal${pull.number}`] as Blob),
      await textOf(github, answer[`plan${pull.number}`] as Blob),
    ];
    const removal = removalOf(pull);
    stored.push({
      pull,
      issue: (answer[`issue${pull.number}`] as IssueLabels | null) ?? undefined,
      ...parse(pull, removal ? withLastRecord(journal, { ...removal, date: removal.committedDate }) : journal, plan),
    });
  }
  return stored;
}

function files(pull: Pull, commit: string): string {
  const { paths } = identify(pull);
  return (['journal', 'plan'] as const)
    .map((name) => `${name}${pull.number}: object(expression: ${JSON.stringify(`${commit}:${paths[name]}`)}) ${BLOB}`)
    .join(' ');
}

async function textOf(github: GitHub, blob: Blob | undefined): Promise<string> {
  if (!blob?.oid) return '';
  return blob.text === null || blob.isTruncated
    ? decode(await readBlob(github, blob.oid))
    : blob.text.replace(/^\uFEFF/, '');
}

function parse(pull: Pull, journalText: string, planText: string): Pick<Stored, 'journal' | 'tasks' | 'fault'> {
  const { paths } = identify(pull);
  let journal: Journal | undefined;
  try {
    journal = parseJournal(journalText, paths.journal);
    return { journal, tasks: planText ? readPlan(planText, paths.plan).tasks : [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A plan that cannot be read is the loop's to report.
    return { journal: journal ?? [], tasks: [], fault: journal ? undefined : error.message };
  }
}
