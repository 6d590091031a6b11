import { mkdtempSync, realpathSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { markerVariable, processIdentity } from '../exec/descendants.ts';
import { isInMemory } from '../exec/disk.ts';
import { endLeftovers } from '../exec/supervise.ts';
import { exists, listFolder, makeFolder, readIfFile, remove, writeFile } from '../git/files.ts';
import type { Repository } from '../git/repository.ts';
import { removeAll } from './copy.ts';

/** What the checkout's git folder keeps of a run, so that the next one can clear up after a kill. */
interface Pointer {
  path: string;
  marker: string;
  pid: number;
  identity: string | undefined;
}

const PREFIX = 'ralph-run-';
const NOTE = '.json';

/** All that one run keeps on disk. */
export class RunFolder {
  readonly path: string;
  /** Holds the private trees. A confined job cannot see into it. */
  readonly trees: string;
  /** A place on the checkout's own file system, where hard links to its files can go. */
  readonly nearby: string;
  /** The name of a variable that all of the run's processes inherit. */
  readonly marker: string;

  private constructor(repository: Repository, { path, marker }: Pick<Pointer, 'path' | 'marker'>) {
    this.path = path;
    this.trees = join(path, 'trees');
    this.nearby = join(runsOf(repository), basename(path));
    this.marker = marker;
  }

  /** `onDisk` is used where the temporary folder is in memory. */
  static make(repository: Repository, env: NodeJS.ProcessEnv, onDisk: string): RunFolder {
    const parent = env.RUNNER_TEMP || (isInMemory(tmpdir()) ? onDisk : tmpdir());
    makeFolder(parent);
    const path = realpathSync(mkdtempSync(join(parent, PREFIX)));
    const pointer: Pointer = {
      path,
      marker: markerVariable(),
      pid: process.pid,
      identity: processIdentity(process.pid),
    };
    const folder = new RunFolder(repository, pointer);
    makeFolder(folder.trees);
    writeFile(join(folder.nearby, 'run.json'), JSON.stringify(pointer));
    return folder;
  }

  /** The folders of runs that were killed. What those runs left running is ended. */
  static async abandoned(repository: Repository): Promise<RunFolder[]> {
    const folders: RunFolder[] = [];
    for (const name of listFolder(runsOf(repository))) {
      const pointer = readJson<Pointer>(join(runsOf(repository), name, 'run.json'));
      // The pointer names a folder to delete, so it must be one that Ralph would have made.
      if (!pointer || basename(pointer.path) !== name || !name.startsWith(PREFIX)) continue;
      if (processIdentity(pointer.pid) === pointer.identity) continue;
      await endLeftovers(pointer.marker);
      folders.push(new RunFolder(repository, pointer));
    }
    return folders;
  }

  /** Marks a tree as holding work that is nowhere else yet. */
  writeNote(id: string, note: unknown): void {
    // A write that fails must leave the earlier note whole.
    writeFile(join(this.path, id), JSON.stringify(note));
    renameSync(join(this.path, id), join(this.path, `${id}${NOTE}`));
  }

  removeNote(id: string): void {
    remove(join(this.path, `${id}${NOTE}`));
  }

  readNotes<Note>(): Note[] {
    const names = listFolder(this.path).filter((name) => name.endsWith(NOTE));
    return names.flatMap((name) => readJson<Note>(join(this.path, name)) ?? []);
  }

  /** Removes it, unless it has the only copy of some work. */
  async close(): Promise<void> {
    if (this.readNotes().length > 0) return;
    await removeAll([this.path, join(this.nearby, 'seed')].filter(exists));
    remove(this.nearby);
    for (const folder of [dirname(this.nearby), dirname(dirname(this.nearby))])
      if (listFolder(folder).length === 0) remove(folder);
  }
}

function runsOf({ privateDir }: Repository): string {
  return join(privateDir, 'runs');
}

/** Undefined for a file that a kill or a full disk has cut short. */
function readJson<Value>(path: string): Value | undefined {
  try {
    return JSON.parse(String(readIfFile(path)));
  } catch {
    return undefined;
  }
}
