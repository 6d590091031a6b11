import { posix } from 'node:path';
import type { Journal } from '../../journal/records.ts';
import { settledRules } from '../../journal/rules.ts';
import { AGENTS_FILE, hasRule, INSTRUCTION_FILES, withRule } from '../../text/agents-file.ts';
import { decode } from '../../text/encoding.ts';

// AGENTS.md and CLAUDE.md. Each CLI reads some of them for itself, and the prompt has the rest.

export type ReadFile = (path: string) => Promise<Buffer | undefined>;

export interface Instructions {
  path: string;
  text: string;
}

/** Git has a symbolic link as a file that holds its target's path. */
export async function readThroughLink(
  read: ReadFile,
  path: string,
): Promise<{ path: string; bytes: Buffer } | undefined> {
  const bytes = await read(path);
  const target = /^[\w./-]+$/.test(String(bytes)) && bytes ? posix.normalize(String(bytes)) : undefined;
  const linked = target && !target.startsWith('..') ? await read(target) : undefined;
  return target && linked ? { path: target, bytes: linked } : bytes && { path, bytes };
}

export async function loadInstructions(read: ReadFile): Promise<Instructions[]> {
  const files = await Promise.all(INSTRUCTION_FILES.map((path) => readThroughLink(read, path)));
  return INSTRUCTION_FILES.flatMap((path, index) => (files[index] ? { path, text: plain(files[index].bytes) } : []));
}

export function plain(bytes: Buffer): string {
  return decode(bytes).replaceAll('\r\n', '\n').trim();
}

/**
 * What a prompt must hold of the default branch's files, with this work's own rules. `inTree` are the agent's copies,
 * of which its CLI reads those that `readByCli` names.
 */
export function instructionsToGive(
  trusted: readonly Instructions[],
  inTree: readonly Instructions[],
  readByCli: readonly string[],
  journal: Journal,
): Instructions[] {
  const copyOf = (path: string): string => inTree.find((one) => one.path === path)?.text ?? '';
  const original = (path: string): string => trusted.find((one) => one.path === path)?.text ?? '';
  // A person who does not want a rule takes its line out.
  const rules = settledRules(journal).filter(
    ({ result, text }) => result === 'added' && hasRule(copyOf(AGENTS_FILE), text),
  );
  const agents = rules.reduce((text, rule) => withRule(text, rule).text, original(AGENTS_FILE)).trim();
  const wanted = INSTRUCTION_FILES.map((path) => ({
    path,
    text: original(path) === original(AGENTS_FILE) || path === AGENTS_FILE ? agents : original(path),
  }));

  // Claude Code follows `@AGENTS.md`.
  const imports = (path: string): string[] => (/^@(\.\/)?AGENTS\.md\s*$/m.test(copyOf(path)) ? [AGENTS_FILE] : []);
  const seen = new Set(
    ['', `@${AGENTS_FILE}`, ...readByCli.flatMap((path) => [path, ...imports(path)]).map(copyOf)].map(words),
  );
  return wanted.filter(({ text }) => !seen.has(words(text)) && seen.add(words(text)));
}

function words(text: string): string {
  return text.split(/\s+/).join(' ');
}
