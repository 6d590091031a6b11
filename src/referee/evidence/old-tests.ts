import { pathsOf } from '../../git/trees.ts';
import type { Flag } from '../../journal/records.ts';
import { formatList } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { abridged, addedHunks } from '../edits.ts';
import { configuredGates, describeFailures, type Gate, type GateRun, isRed } from '../gates/gates.ts';
import { onlyFollows, renamesIn } from '../heuristics/renames.ts';
import { changedStatements, namesOf, statementsOf } from '../heuristics/statements.ts';
import type { Weakening } from '../heuristics/test-files.ts';
import { droppedStatements, loosenedStatements } from '../heuristics/values.ts';
import type { Finding } from '../referee.ts';
import type { Case } from './case.ts';
import { findEscapedMutant } from './escaped-mutant.ts';
import { lostTests } from './lost-tests.ts';
import { movedOutOfReach } from './moved-tests.ts';
import { readReasons } from './reasons.ts';
import { failuresWith, treeWith, unreportedGates } from './reverted.ts';

const MUTANTS = { rewritten: 8, setUp: 3 };
const MOST_READ = 12;

/** Old tests judge new code: has the work changed what the tests demand, and if so, has it said why? */
export async function checkOldTests(subject: Case): Promise<Finding> {
  const finding = await subject.budget.within(() => findTestChanges(subject));
  if (finding) return finding;
  const { touched, rewritten } = subject.changes;
  if (subject.referee.config['test-changes'] === 'forbid' && rewritten.length > 0) {
    const reason = `The work rewrites ${formatList(rewritten)}, and the old tests did not end in time on it. This project forbids test changes (test-changes: forbid), so leave those as they were.`;
    return { refusal: { reason } };
  }
  const paths = pathsOf(touched);
  const text = `There was no time to run the old tests on this work, so read its changes to ${formatList(paths) || 'what they run'}.`;
  return { flags: [{ kind: 'test-change', file: paths[0], text }] };
}

async function findTestChanges(subject: Case): Promise<Finding> {
  const { referee, work, terms, changes } = subject;
  const { reasonFor, blanket, unmatched } = await readReasons(referee, work, terms);
  const reasonOf = ({ path, causes = [], isLoss }: Omit<Weakening, 'how'>): string | undefined =>
    reasonFor([path, changes.moves.get(path) ?? path, ...causes], isLoss);
  const refuse = (change: string, output?: string): Finding => {
    const tooWide = blanket.length > 0 ? ` Name each file: ${formatList(blanket)} matches every test.` : '';
    const unknown =
      unmatched.length > 0
        ? ` No file is called ${formatList(unmatched)}: give the path from the repository's root.`
        : '';
    const fix =
      referee.config['test-changes'] === 'forbid'
        ? 'This project forbids that (test-changes: forbid), so leave the tests as they were.'
        : `Put that back or, if the task needs it, give the file and the reason in ${terms.reasonsGoIn}.${tooWide}${unknown}`;
    return { refusal: { reason: `The work changes what the tests demand: ${change}. ${fix}`, output } };
  };
  const describe = (all: readonly Weakening[]): string => formatList(all.map(({ path, how }) => `${path} ${how}`));

  const renames = await renamesIn(changes.touched.length > 0 ? await subject.sources() : []);
  const dropped = new Set(
    pathsOf(await droppedStatements(changes.edits, (name) => renames.names.has(name), referee.signal)),
  );
  const weakenings = await findWeakenings(subject, dropped);
  const silent = weakenings.filter((weakening) => !reasonOf(weakening));
  if (silent.length > 0) return refuse(describe(silent));

  const followsRenames = async (path: string): Promise<boolean> => {
    const edit = changes.edits.find((other) => other.path === path);
    return edit !== undefined && onlyFollows(edit, renames);
  };
  const flagged = new Map(weakenings.map((weakening) => [weakening.path, weakening]));
  const unexplained = changes.touched.filter((change) => !reasonOf(change));
  let failed = await failuresWith(subject, changes.touched);
  const haveFailed = failed.length > 0;
  if (haveFailed) {
    // The explained files may be the whole cause, or those that follow a rename, while the others only gained tests.
    const rest: typeof unexplained = [];
    for (const change of hasNewRunner(subject) && dropped.size === 0 ? [] : unexplained)
      if (!subject.trials.isReported(change.path) || !(await followsRenames(change.path))) rest.push(change);
    if (rest.length < changes.touched.length) failed = await failuresWith(subject, rest);
    if (failed.length > 0)
      return refuse(
        `with ${formatList(pathsOf(rest))} as before, the gate "${failed[0]?.name}" fails`,
        describeFailures(failed).output,
      );
    for (const { path } of changes.touched)
      if (reasonOf({ path }) && !flagged.has(path)) flagged.set(path, { path, how: 'was changed' });
  }

  const inQuestion = pathsOf(changes.touched).filter((path) => !flagged.has(path));
  const escaped = await subject.budget.within(() => mutateForRewritten(subject, inQuestion, haveFailed));
  if (escaped && !reasonOf(escaped)) return refuse(describe([escaped]));
  if (escaped) flagged.set(escaped.path, escaped);

  const lineIn = (path: string): number =>
    changes.edits.filter((edit) => edit.path === path).flatMap(addedHunks)[0]?.line ?? 1;
  const explained = [...flagged.values()].map((weakening): Flag => {
    const text = `${describe([weakening])}. Reason: ${reasonOf(weakening)}`;
    return { kind: 'test-change', file: weakening.path, line: lineIn(weakening.path), text };
  });
  // A handful of mutants can miss the one that a looser assertion lets through.
  const loosened = (
    await loosenedStatements(
      changes.edits.filter(({ path }) => !flagged.has(path)),
      referee.signal,
    )
  ).map(({ path, tokens }): Flag => {
    const text = `${path} has an assertion that is looser than the one it replaces.`;
    return { kind: 'test-change', file: path, line: tokens[0]?.line, text };
  });
  const unjudged: Flag[] = [];
  for (const path of await leftToTheEnd(subject)) {
    if (flagged.has(path) || (await followsRenames(path))) continue;
    const text = `${path} was rewritten. If only a gate with "at: end" runs it, its old form has not judged this work.`;
    unjudged.push({ kind: 'test-change', file: path, line: lineIn(path), text });
  }
  return { flags: [...explained, ...loosened.slice(0, 3), ...unjudged.slice(0, 3)] };
}

/** Rewritten tests that no gate of this round is known to run, while another waits for the end. */
async function leftToTheEnd({ referee, project, changes, trials }: Case): Promise<string[]> {
  const waits = ({ at, name }: Gate): boolean => at === 'end' && !project.some((run) => run.name === name);
  if (!configuredGates(referee.config.gates ?? {}).some(waits)) return [];
  const namesFiles = (path: string): boolean => /^(js|jvm)$/.test(`${languageOf(path)}`);
  const found: string[] = [];
  for (const path of changes.rewritten.filter(languageOf))
    if (!(namesFiles(path) ? await trials.isNamed(path) : trials.isReported(path))) found.push(path);
  return found;
}

/** What the reports and the text show, less what the text only seems to show. */
async function findWeakenings(subject: Case, dropped: ReadonlySet<string>): Promise<Weakening[]> {
  const { referee, work, terms, changes, trials, project } = subject;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  // The other side of a merge may have taken tests away.
  const lost = terms.merge ? [] : await lostTests(referee, work, changes, terms.baseline, known);
  const isCounted = (path: string): boolean => trials.isReported(path) && terms.baseline.some(({ report }) => report);
  const keepsValues = ({ path, unless }: Weakening): boolean =>
    unless === 'values-kept' && isCounted(path) && languageOf(path) !== undefined && !dropped.has(path);
  const keepsTests =
    lost.every(keepsValues) && [known, terms.baseline].every((runs) => runs.some(({ report }) => report));
  const unseenMoves = new Map([...changes.moves].filter(([path]) => !isCounted(path)));
  const all = [
    ...changes.weakenings.filter(({ unless }) => unless !== 'tests-kept'),
    ...lost,
    ...changes.weakenings.filter(({ unless }) => unless === 'tests-kept' && !keepsTests),
    // A gate that is red either way cannot tell whether the old tests still pass.
    ...(known.some(isRed) ? changes.rewritten : []).map((path) => ({ path, how: 'was rewritten while a gate is red' })),
    ...(await movedOutOfReach(referee, work, unseenMoves, unreportedGates(subject))),
  ].filter((weakening) => !keepsValues(weakening));
  return all.filter(({ path }, index) => pathsOf(all).indexOf(path) === index);
}

/** Tests that are written for one runner do not run under the next, nor without its packages. */
function hasNewRunner({ terms, project }: Case): boolean {
  const runners = (runs: readonly GateRun[]): string[] => runs.flatMap(({ report }) => report?.runners ?? []);
  const [were, are] = [runners(terms.baseline), runners(project)];
  return were.some((runner) => !are.includes(runner)) && are.some((runner) => !were.includes(runner));
}

/** Where old assertions were rewritten, or the code that runs them, behaviour decides. */
async function mutateForRewritten(
  subject: Case,
  paths: readonly string[],
  haveFailed: boolean,
): Promise<Weakening | undefined> {
  const { referee, work, changes, trials } = subject;
  const reported = changes.edits.filter(({ path }) => languageOf(path) && trials.isReported(path));
  const { lost, gained } = await changedStatements(reported, referee.signal);
  const rewritten = lost.filter(({ path }) => paths.includes(path));
  // A set-up file can forge the report, and an import can be pointed at a fake.
  const setUp = changes.touched.filter(
    ({ path, isSetUp }) => paths.includes(path) && (isSetUp || haveFailed) && trials.isReported(path),
  );
  const suspects = [...new Set(pathsOf(rewritten.length > 0 ? rewritten : setUp))];
  if (suspects.length === 0) return undefined;

  const isOfSetUp = (path: string): boolean => changes.touched.some((change) => change.path === path && change.isSetUp);
  const changed = pathsOf(reported).filter(
    (path) => !changes.touched.some((change) => change.path === path && change.isHarness),
  );
  const files = (changed.length > 0 && (await trials.narrowing.concerned(changed))) || (await subject.testsOfSources());
  if (files.length === 0) return undefined;
  let statements = rewritten.length > 0 ? [...rewritten, ...(haveFailed ? gained : [])] : [];
  // A helper does not name the code that it is used on.
  const namesCode = statements.flatMap(namesOf).length > 0 && !suspects.some(isOfSetUp);
  for (const path of namesCode ? [] : files.slice(0, MOST_READ))
    statements = statements.concat(await statementsOf(abridged(path, await referee.trees.read(work.to, path)), path));

  const mutant = await findEscapedMutant(referee, work, trials, {
    statements,
    files,
    count: rewritten.length > 0 ? MUTANTS.rewritten : MUTANTS.setUp,
    oldTests: haveFailed ? work.from : await treeWith(subject, changes.touched),
  });
  const [path = '', ...causes] = suspects;
  const how = `no longer catches a mutant that the old tests did: line ${mutant?.line} of ${mutant?.path} as \`${oneLine(`${mutant?.wrong}`, 120)}\``;
  return mutant && { path, how, causes };
}
