import { type Agent, cliOf, hasKnownCost } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import type { Config } from '../../config/schema.ts';
import type { Finished } from '../../exec/executor.ts';
import { changedByIterations } from '../../git/commits.ts';
import { recordsOf } from '../../journal/history.ts';
import { RunError } from '../../journal/outcome.ts';
import { isStateFile } from '../../journal/paths.ts';
import { TreeRunner } from '../../referee/gates/runner.ts';
import type { Referee } from '../../referee/referee.ts';
import { buildFoldersOf } from '../../toolchains/outputs.ts';
import { setupError } from '../../workspace/setup.ts';
import type { Watch } from '../../workspace/site.ts';
import type { OutsideJob } from '../../workspace/trusted.ts';
import type { Worker } from '../../workspace/worker.ts';
import type { Crew } from '../context.ts';
import { allPlaces, judgePlace } from '../schedule.ts';
import type { Assignment, Begun, Ended, Standing, State } from '../state.ts';
import { whatBounds } from '../stops.ts';
import { makeAttempt } from './attempt.ts';
import type { WorkersOptions } from './desk.ts';
import { Notes } from './notes.ts';

/** The crew of a real run: agents and gates as processes, each in a private tree. */
export class Workers implements Crew {
  readonly #options: WorkersOptions;
  readonly #notes: Notes;
  readonly #agents = new Map<Config['agent'], Promise<Agent>>();
  readonly #said = new Set<string>();
  /** Settles once `setup` has had its token, with what went wrong then. */
  #baseSetup: Promise<RunError | undefined> | undefined;

  constructor(options: WorkersOptions) {
    this.#options = options;
    this.#notes = new Notes(options);
  }

  async follow(standing: Standing): Promise<void> {
    const { workspace, paths } = this.#options;
    const { base } = standing;
    await workspace.trust(workspace.onRunner ? base : await this.#withoutAgentsWork(standing));
    await workspace.follow(base, [paths.folder, paths.plan]);
  }

  async check(): Promise<{ notices: string[]; isCostUnknown: boolean }> {
    const { workspace, config } = this.#options;
    await workspace.worker(judgePlace(config));
    const agents = forEachAgent(config);
    for (const own of agents) await this.#findAgent(own);
    const unknown = agents.filter((own) => !hasKnownCost(own, workspace.environments.agent));
    const describe = (own: Config): string =>
      `${cliOf(own)?.title ?? 'This agent'} ${own.agent === 'acp' ? 'may report' : 'reports'} no cost, and has no key that Ralph could meter. ${whatBounds(config)}`;
    return { notices: unknown.map(describe), isCostUnknown: unknown.includes(config) };
  }

  async attempt(state: State, assignment: Assignment, begun: Begun, cancel: AbortSignal): Promise<Ended | undefined> {
    const { workspace, config } = this.#options;
    const signal = AbortSignal.any([this.#options.signal, cancel]);
    const worker = await workspace.worker(assignment.place);
    const cause = await this.#setUpBase(state);
    // Most questions are answered by reading.
    if (!assignment.task?.origin?.isQuestion)
      await this.#setUp(worker, state, { signal, cause, label: assignment.worker });
    if (signal.aborted) return undefined;

    // The gates must never see what an agent leaves outside git.
    const isJudge = worker.number === judgePlace(config);
    const tree = await (isJudge ? worker.fork('agent', state) : worker.main(state));
    const desk = {
      ...this.#options,
      signal,
      worker,
      tree,
      findAgent: this.#findAgent,
      warnOnce: this.#warnOnce,
    };
    const ended = await makeAttempt(desk, this.#notes, state, assignment, begun);
    if (ended.ending.kind === 'unsaved') await worker.drop(tree, { keepsFiles: true });
    // What only a token could install is not to be had again.
    else if (ended.ignored && (isJudge || !this.#hasToken)) await worker.drop(tree).catch(() => {});
    return ended;
  }

  async referee(state: Pick<State, 'head' | 'base' | 'setupRevision'>, attempt?: Ended): Promise<Referee> {
    const { workspace, config, signal, emit } = this.#options;
    const worker = await workspace.worker(judgePlace(config));
    const cause = await this.#setUpBase(state);
    if (attempt) worker.transcript.open(`iteration-${attempt.n}`);
    // Where the agent had to build, what was built from older code must not answer for its work.
    const rebuilt = new Set(attempt?.ignored?.flatMap(buildFoldersOf));
    const gates = new TreeRunner({
      workspace,
      worker,
      head: state.head,
      isHead: attempt === undefined,
      revision: attempt?.redidSetup ? attempt.id : state.setupRevision,
      outdated: [...rebuilt],
      explainSetup: attempt ? undefined : cause,
      signal,
      emit,
    });
    return { config, trees: workspace.trees, gates, hook: workspace.hook, signal };
  }

  recover(state: Standing): Promise<Ended[]> {
    return this.#notes.recover(state);
  }

  release(attempt: Ended): void {
    this.#notes.release(attempt);
  }

  blocked(): string[] {
    return this.#options.workspace.executors.blocked;
  }

  runOutside(job: OutsideJob): Promise<Finished> {
    return this.#options.workspace.runOutside(job);
  }

  async close(): Promise<void> {
    await this.#options.workspace.close();
    await this.#notes.close();
  }

  /** On a person's machine the base moves on with each finished run, past what agents wrote. Their own commits count. */
  async #withoutAgentsWork({ base, head, files }: Standing): Promise<string> {
    const { git, trees } = this.#options.workspace;
    const started = recordsOf(files.journal, 'started')[0]?.base;
    const first = (started && (await git.commitOf(started))) || base;
    return first === head
      ? head
      : trees.withPathsFrom(await trees.treeOf(head), first, await changedByIterations(git, `${first}..${head}`));
  }

  get #hasToken(): boolean {
    return Object.keys(this.#options.setupEnv ?? {}).length > 0;
  }

  async #setUp(
    worker: Worker,
    state: State,
    { signal, cause, label }: { signal: AbortSignal; cause?: RunError; label?: number },
  ): Promise<void> {
    const watch: Watch = {
      signal,
      emit: (event) => this.#options.emit(event.type === 'command' ? { ...event, worker: label } : event),
    };
    const contents = { tree: state.tree, head: state.head, revision: state.setupRevision };
    // A tick changes nothing that `setup` reads, and finding that out would take a pass over every file.
    if ((await worker.changedSinceSetUp(contents))?.every((path) => isStateFile(path, this.#options.paths))) return;
    const failure = await worker.setUp(contents, watch);
    if (!failure || signal.aborted) return;
    if (cause || !label) throw cause ?? setupError(failure);
    const fix =
      'It must be able to run in several trees at once: give each its own ports and databases by RALPH_WORKER, or set "parallel: 1".';
    throw new RunError(`In worker ${label}'s tree: ${failure.reason} ${fix}`, failure.output);
  }

  /** `setup` may have a registry's token once: on the base, in every worker's tree, and before any other job has run. */
  #setUpBase({ base }: Pick<State, 'base'>): Promise<RunError | undefined> {
    const { workspace, config, setupEnv, signal, emit } = this.#options;
    const setUpAll = async (): Promise<RunError | undefined> => {
      const contents = { tree: await workspace.trees.treeOf(base), head: base };
      for (const place of allPlaces(config)) {
        const failure = await (await workspace.worker(place)).setUp(contents, { signal, emit }, setupEnv);
        if (failure) return setupError(failure);
      }
      return undefined;
    };
    this.#baseSetup ??= this.#hasToken ? setUpAll() : Promise.resolve(undefined);
    return this.#baseSetup;
  }

  readonly #findAgent = (config: Config): Promise<Agent> => {
    const agent = this.#agents.get(config.agent) ?? this.#options.findAgent(config);
    this.#agents.set(config.agent, agent);
    return agent;
  };

  readonly #warnOnce = (message: string): void => {
    if (!this.#said.has(message)) this.#options.emit({ type: 'notice', level: 'warning', message });
    this.#said.add(message);
  };
}
