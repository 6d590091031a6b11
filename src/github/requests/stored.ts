import { withLastRecord } from '../../journal/cleanup.ts';
import { type Journal, parseJournal } from '../../journal/records.ts';
import type { Task } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import type { CallOptions, GitHub } from '../api/client.ts';
import { inPages } from '../api/paging.ts';
import { type Connection, type IssueLabels, issueLabelsOf, type Pull } from '../api/queries.ts';
import { readBlob } from '../api/settings.ts';
import { identify, type Named } from '../names.ts';

type Head = Named & Pick<Pull, 'headRefOid'>;

/** A pull request with what its branch holds, read through the API. */
export interface Stored<One extends Head = Pull> {
  pull: One;
  /** Empty when Ralph has never worked on it. */
  journal: Journal;
  journalText: string;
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
export async function loadStored<One extends Head>(github: GitHub, pulls: readonly One[]): Promise<Stored<One>[]> {
  const stored: Stored<One>[] = [];
  await inPages(async (size, options) => {
    stored.push(...(await loadBatch(github, pulls.slice(stored.length, stored.length + size), options)));
    return stored.length < pulls.length;
  });
  return stored;
}

async function loadBatch<One extends Head>(
  github: GitHub,
  pulls: readonly One[],
  options: CallOptions,
): Promise<Stored<One>[]> {
  const ask = (some: readonly Head[], fields: (pull: Head) => string): Promise<Answer> =>
    some.length > 0 ? github.query(some.map(fields).join('\n'), options) : Promise.resolve({});
  const answer = await ask(
    pulls,
    (pull) => `${files(pull, pull.headRefOid)} ${issueLabelsOf(identify(pull), `issue${pull.number}`)}`,
  );

  // After `cleanup` the files are in the parent of the last commit that touched them.
  const bare = pulls.filter(({ number }) => !answer[`journal${number}`]);
  const removals = await ask(bare, (pull) => {
    const history = `history(first: 1, path: ${JSON.stringify(identify(pull).paths.journal)}) { nodes { message committedDate parents(first: 1) { nodes { oid } } } }`;
    return `removal${pull.number}: object(expression: "${pull.headRefOid}") { ... on Commit { ${history} } }`;
  });
  const removalOf = ({ number }: Head): Removal | undefined =>
    (removals[`removal${number}`] as { history: Connection<Removal> } | null)?.history.nodes[0];
  const holderOf = (pull: Head): string | undefined => removalOf(pull)?.parents.nodes[0]?.oid;
  Object.assign(answer, await ask(bare.filter(holderOf), (pull) => files(pull, `${holderOf(pull)}`)));

  const stored: Stored<One>[] = [];
  for (const pull of pulls) {
    const [journal, plan] = [
      await textOf(github, answer[`journal${pull.number}`] as Blob),
      await textOf(github, answer[`plan${pull.number}`] as Blob),
    ];
    const removal = removalOf(pull);
    const journalText = removal ? withLastRecord(journal, { ...removal, date: removal.committedDate }) : journal;
    stored.push({
      pull,
      journalText,
      issue: (answer[`issue${pull.number}`] as IssueLabels | null) ?? undefined,
      ...parse(pull, journalText, plan),
    });
  }
  return stored;
}

function files(pull: Head, commit: string): string {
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

function parse(pull: Head, journalText: string, planText: string): Pick<Stored, 'journal' | 'tasks' | 'fault'> {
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
