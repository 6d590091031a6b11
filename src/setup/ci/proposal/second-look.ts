import { MIGRATES } from '../../../toolchains/commands/programs.ts';
import type { Files } from '../../../toolchains/files.ts';
import type { Before } from './before.ts';
import { type Part, SPARE, UNKNOWN, whyRefused } from './part.ts';
import { withoutFixFlag } from './script.ts';
import { FAILS_ON_A_CHANGE } from './writers.ts';

// What a command is for shows in part only from those that come after it.

/** `all` is what the whole job has done. */
export function withSecondLook(parts: readonly Part[], all: Before, files: Files): Part[] {
  return withoutSpare(withWritersAsChecks(parts, all, files), all);
}

/** Commands that rewrite files are checks where `git diff --exit-code` comes next, or without their fix flag. */
function withWritersAsChecks(parts: readonly Part[], { lacksFiles }: Before, files: Files): Part[] {
  const isWriter = ({ command }: Part): boolean => command?.kind === 'writes';
  const used = new Set<Part>();
  const sorted = parts.map((part, index): Part => {
    const { step, label, command } = part;
    if (!command || !isWriter(part) || whyRefused({ ...command, kind: 'lint' }, step, true)) return part;
    const next = parts.slice(index).find((other) => !isWriter(other));
    if (next?.command && FAILS_ON_A_CHANGE.test(next.command.text)) {
      used.add(next);
      const text = `${command.text} && ${next.command.text}`;
      return { step, label, role: 'gate', command: { ...command, text, kind: 'lint' } };
    }
    const isTooLate = lacksFiles || parts.slice(0, index).some((other) => other.command?.kind === 'deploys');
    const linter = isTooLate ? undefined : withoutFixFlag(command, files);
    return linter ? { step, label, role: 'gate', command: linter } : part;
  });
  return sorted.filter((part) => !used.has(part));
}

/** Leaves out what leads to no check. A build is one in itself, unless it is made to be deployed. */
function withoutSpare(parts: readonly Part[], { hasDeployed }: Before): Part[] {
  const isUnknown = ({ command }: Part): boolean => command?.kind === 'other';
  const last = parts.findLastIndex(({ role, command }, index) => {
    if (role !== 'gate') return false;
    if (command.kind !== 'build') return true;
    // A database that is filled for a command which is no gate proves nothing.
    return !hasDeployed && !(MIGRATES.test(command.text) && parts.slice(index).some(isUnknown));
  });
  return parts.map((part, index) => {
    if (part.role === 'left-out' || index <= last) return part;
    const { step, label, command } = part;
    const mayBeCheck = command ? command.kind === 'other' : step.uses && !/setup|toolchain|install/.test(step.uses);
    return { step, label, command, role: 'left-out', reason: mayBeCheck ? UNKNOWN : SPARE };
  });
}
