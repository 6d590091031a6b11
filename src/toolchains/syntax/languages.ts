import { posix } from 'node:path';

export type Language = 'js' | 'python' | 'go' | 'rust' | 'jvm' | 'script' | 'other';
export type Grammar = 'javascript' | 'typescript' | 'tsx' | 'python' | 'go' | 'rust' | 'java';

const SOURCES: { extensions: string[]; language: Language; grammar?: Grammar }[] = [
  { extensions: ['js', 'mjs', 'cjs', 'jsx'], language: 'js', grammar: 'javascript' },
  { extensions: ['ts', 'mts', 'cts'], language: 'js', grammar: 'typescript' },
  { extensions: ['tsx'], language: 'js', grammar: 'tsx' },
  { extensions: ['vue', 'svelte'], language: 'js' },
  { extensions: ['py'], language: 'python', grammar: 'python' },
  { extensions: ['go'], language: 'go', grammar: 'go' },
  { extensions: ['rs'], language: 'rust', grammar: 'rust' },
  { extensions: ['java'], language: 'jvm', grammar: 'java' },
  { extensions: ['kt', 'scala', 'groovy'], language: 'jvm' },
  { extensions: ['rb', 'sh', 'bash', 'bats', 'pl', 'ex', 'exs'], language: 'script' },
  { extensions: ['c', 'cc', 'cpp', 'h', 'hpp', 'cs', 'php', 'swift', 'dart'], language: 'other' },
];

/** Undefined for a file that is not code. */
export function languageOf(path: string): Language | undefined {
  return sourceAt(path)?.language;
}

export function grammarOf(path: string): Grammar | undefined {
  return sourceAt(path)?.grammar;
}

function sourceAt(path: string): (typeof SOURCES)[number] | undefined {
  const extension = posix.extname(path).slice(1);
  return SOURCES.find(({ extensions }) => extensions.includes(extension));
}
