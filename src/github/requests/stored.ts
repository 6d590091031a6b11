import { currentPlan } from '../../journal/current-plan.ts';
import { type Format1, format1Journal, migrateJournal } from '../../journal/format-1.ts';
import { LOG } from '../../journal/paths.ts';
import { type Journal, parseJournal } from '../../journal/records.ts';
import type { Task } from '../../plan/plan.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import type { CallOptions, GitHub } from '../api/client.ts';
import { findLogs } from '../api/logs.ts';
import { inPages } from '../api/paging.ts';
import { type Connection, type IssueLabels, issueLabelsOf, type Pull } from '../api/queries.ts';
import { readBlob } from '../api/settings.ts';
import { identify, type Named } from '../names.ts';
import { showsDone } from '../views/status.ts';

type Head = Named & Pick<Pull, 'headRefOid'>;

/** A pull request with what its branch and its log hold, read through the API. */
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

/** Reads many pull requests in few requests. `knownLogs` spares one. */
export async function loadStored<One extends Head>(
  github: GitHub,
  pulls: readonly One[],
  knownLogs?: ReadonlyMap<string, string>,
): Promise<Stored<One>[]> {
  const stored: Stored<One>[] = [];
  const refs = pulls.map((pull) => identify(pull).logRef);
  const logs = knownLogs ?? (await findLogs(github, refs));
  await inPages(async (size, options) => {
    stored.push(...(await loadBatch(github, logs, pulls.slice(stored.length, stored.length + size), options)));
    return stored.length < pulls.length;
  });
  return stored;
}

async function loadBatch<One extends Head>(
  github: GitHub,
  logs: ReadonlyMap<string, string>,
  pulls: readonly One[],
  options: CallOptions,
): Promise<Stored<One>[]> {
  const ask = (some: readonly Head[], fields: (pull: Head) => string): Promise<Answer> =>
    some.length > 0 ? github.query(some.map(fields).join('\n'), options) : Promise.resolve({});
  const logOf = (pull: Head): string | undefined => logs.get(identify(pull).logRef);
  const answer = await ask(
    pulls,
    (pull) => `${files(pull, pull.headRefOid, logOf(pull))} ${issueLabelsOf(identify(pull), `issue${pull.number}`)}`,
  );

  // After `cleanup`, and with no log, the files are in the parent of the last commit that touched them.
  const bare = pulls.filter(
    (pull) => !logOf(pull) && !answer[`journal${pull.number}`] && !answer[`plan${pull.number}`],
  );
  const removals = await ask(bare, (pull) => {
    const history = `history(first: 1, path: ${JSON.stringify(identify(pull).paths.folder)}) { nodes { message committedDate parents(first: 1) { nodes { oid } } } }`;
    return `removal${pull.number}: object(expression: "${pull.headRefOid}") { ... on Commit { ${history} } }`;
  });
  const removalOf = ({ number }: Head): Removal | undefined =>
    (removals[`removal${number}`] as { history: Connection<Removal> } | null)?.history.nodes[0];
  const holderOf = (pull: Head): string | undefined => removalOf(pull)?.parents.nodes[0]?.oid;
  Object.assign(answer, await ask(bare.filter(holderOf), (pull) => files(pull, String(holderOf(pull)), undefined)));

  const stored: Stored<One>[] = [];
  for (const pull of pulls) {
    const read = (name: string): Promise<string> => textOf(github, answer[`${name}${pull.number}`] as Blob);
    const journal = await read('journal');
    const planText = (await read('plan')) || (await read('keptPlan'));
    const plan = planText ? Buffer.from(planText) : undefined;
    const removal = removalOf(pull);
    const old: Format1 | undefined = logOf(pull)
      ? undefined
      : {
          journal,
          plan,
          removal: removal && { message: removal.message, date: removal.committedDate },
          hasPassedChecks: showsDone(pull.body ?? ''),
        };
    const issue = (answer[`issue${pull.number}`] as IssueLabels | null) ?? undefined;
    stored.push({ pull, issue, journalText: journal, ...parse(pull, journal, plan, old) });
  }
  return stored;
}

function files(pull: Head, commit: string, log: string | undefined): string {
  const { paths } = identify(pull);
  const places = {
    journal: log ? `${log}:${LOG.journal}` : `${commit}:${format1Journal(paths)}`,
    plan: `${commit}:${paths.plan}`,
    ...(log && { keptPlan: `${log}:${LOG.plan}` }),
  };
  return Object.entries(places)
    .map(([name, place]) => `${name}${pull.number}: object(expression: ${JSON.stringify(place)}) ${BLOB}`)
    .join(' ');
}

async function textOf(github: GitHub, blob: Blob | undefined): Promise<string> {
  if (!blob?.oid) return '';
  return blob.text === null || blob.isTruncated
    ? decode(await readBlob(github, blob.oid))
    : blob.text.replace(/^\uFEFF/, '');
}

function parse(
  pull: Head,
  text: string,
  plan: Buffer | undefined,
  old: Format1 | undefined,
): Pick<Stored, 'journal' | 'tasks' | 'fault'> {
  const { paths } = identify(pull);
  let journal: Journal | undefined;
  try {
    journal = parseJournal(old ? migrateJournal(old, paths) : text, `The log's ${LOG.journal}`);
    return { journal, tasks: currentPlan(plan, paths.plan, journal)?.plan.tasks ?? [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A plan that cannot be read is the loop's to report.
    return { journal: journal ?? [], tasks: [], fault: journal ? undefined : error.message };
  }
}
