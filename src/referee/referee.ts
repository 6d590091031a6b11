import { MODES } from '../config/modes.ts';
import type { Config } from '../config/schema.ts';
import type { Emit } from '../journal/events.ts';
import { RunError } from '../journal/outcome.ts';
import type { StatePaths } from '../journal/paths.ts';
import type { Workspace } from '../loop/workspace.ts';
import { detectProject } from '../project/detect.ts';
import { type Gate, type GateRun, Gates } from './gates/gates.ts';
import { Setup } from './gates/setup.ts';

export interface RefereeOptions {
  workspace: Workspace;
  config: Config;
  paths: StatePaths;
  /** On a runner nothing is installed yet, and no person is at work in the files. */
  onRunner: boolean;
  signal: AbortSignal;
  emit: Emit;
}

/** What judging needs, and what it knows of the branch's head. */
export class Referee {
  readonly options: RefereeOptions;
  readonly gates: Gates;
  readonly setup: Setup;
  /** How the project's gates do on the head. Undefined until they have run on it. */
  baseline: GateRun[] | undefined;

  constructor(options: RefereeOptions) {
    this.options = options;
    this.gates = new Gates(options);
    this.setup = new Setup(options);
  }

  get redGates(): GateRun[] {
    return this.baseline?.filter(({ status }) => status === 'failed') ?? [];
  }

  /** The project's gates for the files as they are now. `seen` are those detected earlier, which stay. */
  projectGates(seen: Record<string, string>): Gate[] {
    const { config, workspace } = this.options;
    return gatesOf(config, workspace.tree.repository.root, seen);
  }

  /** Makes sure that the head is installed, and that its gates have run. `knownRed` were left red on purpose. */
  async prepare(seen: Record<string, string>, knownRed: readonly string[]): Promise<void> {
    const { config, signal } = this.options;
    const failure = await this.setup.ensure();
    if (signal.aborted) return;
    if (failure) throw new RunError(`${failure.reason} Mend it, or set "setup" in the configuration.`, failure.output);
    if (this.baseline) return;

    // In `fix` mode one green round proves nothing, here as after an iteration.
    const runs = await this.gates.run(this.projectGates(seen), { rounds: MODES[config.mode].gateRounds });
    if (signal.aborted) return;
    const missing = runs.find(({ name, notFound }) => notFound && !knownRed.includes(name));
    if (missing) {
      const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
      throw new RunError(
        `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`,
        missing.output,
      );
    }
    this.baseline = runs;
  }
}

export function gatesOf(config: Config, root: string, seen: Record<string, string>): Gate[] {
  const gates = config.gates ?? { ...seen, ...detectProject(root).gates, ...seen };
  return Object.entries(gates).map(([name, command]) => ({ name, command }));
}
