import type { Files } from '../../../toolchains/files.ts';
import { installsProjectAsRoot } from './from-the-code.ts';
import { UNKNOWN } from './part.ts';
import type { Command } from './script.ts';

/** What the steps so far mean for the next. */
export interface Before {
  /** The job runs on macOS or Windows. */
  isOnOtherSystem?: boolean;
  /** The step that is left out, and that later tests need. */
  lacking?: string;
  /** That step brings or changes files, which even a linter may be there to read. */
  lacksFiles?: boolean;
  hasDeployed?: boolean;
  hasGate?: boolean;
  /** A build or a test has run, whose files a copied step would not find. */
  hasBuilt?: boolean;
  /** A copied step has started containers, which later ones may wait for or fill. */
  hasContainers?: boolean;
  /** What starts a server in the background, and waits for it. Each test after it does so itself, on its own task's code. */
  server?: string[];
  /** What a copied step makes from the code, which each test after it makes anew. */
  again?: string[];
}

const OF_A_BUILD = 'installs in a folder that a build makes';
const INSTALLS_FOR_ONE_SYSTEM = /^(brew|choco|sudo|curl|wget) /;
const CHANGES_FOLDER = /^cd (\S+)/;
const REMOVES_PACKAGES = / --(sync|omit|prod(uction)?|no-dev)\b|^poetry sync /;

export function remember(
  before: Before,
  { command, label, isGate, reason }: { command: Command; label: string; isGate: boolean; reason?: string },
): void {
  const { kind, text } = command;
  const isNeededLater = kind === 'build' || kind === 'edits' || installsProjectAsRoot(command) || reason === OF_A_BUILD;
  before.hasDeployed ||= kind === 'deploys';
  before.hasGate ||= isGate && !reason;
  before.hasBuilt ||= isGate && kind !== 'lint';
  before.hasContainers ||= !reason && text.startsWith('docker');
  if (provides(command) || (reason && isNeededLater)) before.lacking ??= label;
  before.lacksFiles ||= reason !== undefined && kind === 'edits';
}

export function whyTooLate(command: Command, isGate: boolean, before: Before, files: Files): string | undefined {
  const { kind, text, calls } = command;
  if (before.hasDeployed) return 'comes after a step that deploys';
  const isPortable = isGate || kind === 'install' || (kind === 'machine' && !INSTALLS_FOR_ONE_SYSTEM.test(text));
  if (before.isOnOtherSystem && !isPortable) return 'prepares another system than Linux';
  const folder = [...command.before.map((line) => CHANGES_FOLDER.exec(line)?.[1]), calls[0]?.folder].find(Boolean);
  if (kind === 'install' && before.hasBuilt && folder && files.list(folder).length === 0) return OF_A_BUILD;
  // Installs run before all gates.
  if (kind === 'install' && before.hasGate && REMOVES_PACKAGES.test(text))
    return 'removes what an earlier gate may need';
  const standsAlone =
    (kind === 'lint' && !before.lacksFiles) || kind === 'install' || (kind === 'machine' && !text.startsWith('docker'));
  if (standsAlone) return undefined;
  if (before.lacking) return `needs "${before.lacking}"`;
  return !isGate && before.hasBuilt ? UNKNOWN : undefined;
}

function provides({ kind, text }: Command): boolean {
  return (
    kind === 'server' || (kind === 'docker' && /\b(up|build|load|start|create)\b|\brun\b.* (-d|--detach)\b/.test(text))
  );
}
