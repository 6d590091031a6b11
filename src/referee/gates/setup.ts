import { dependencyFingerprint, detectProject } from '../../project/detect.ts';
import type { RefereeOptions } from '../referee.ts';
import { announceDrop } from './copies.ts';

/** Keeps the installed dependencies in step with the files. */
export class Setup {
  readonly #options: RefereeOptions;
  #installed: string | undefined;

  constructor(options: RefereeOptions) {
    this.#options = options;
  }

  /** Runs `setup` unless it has already run for these lock files. Returns how it failed, if it did. */
  async ensure(): Promise<{ reason: string; output: string } | undefined> {
    const { workspace, config, onRunner, signal, emit } = this.#options;
    const { tree, sandbox } = workspace;
    // On a person's machine, only a `setup` that they wrote is run.
    const command = config.setup ?? (onRunner ? detectProject(tree.repository.root).setup : undefined);
    if (!command) return undefined;
    const tracked = await tree.git.list(['ls-files', '-z']);
    const fingerprint = `${command} ${dependencyFingerprint(tree.repository.root, tracked)}`;
    if (fingerprint === this.#installed) return undefined;

    emit({ type: 'command', name: 'setup', command });
    const { code, endedBy, output } = await sandbox.runScript(command, { timeout: config['gate-timeout'], signal });
    // The gates may need what it generates, but that is no part of anyone's work.
    await tree.keepOnlyNewFiles((undone) => announceDrop(this.#options, undone, 'they were made while setup ran'));

    const succeeded = code === 0 && !endedBy;
    this.#installed = succeeded ? fingerprint : undefined;
    return succeeded
      ? undefined
      : { reason: `Setup (${command}) ${endedBy ? 'did not end within gate-timeout' : 'failed'}.`, output };
  }
}
