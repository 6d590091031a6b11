import { InputError } from './error.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

export const LIMITS = {
  planBytes: MIB,
  planTasks: 2000,
  planDepth: 50,
  configBytes: 64 * KIB,
  reportBytes: 64 * KIB,
  checkFiles: 100,
  checkBytes: MIB,
  workBytes: 50 * MIB,
} as const;

export function formatBytes(bytes: number): string {
  const [unit, name] = bytes >= MIB ? [MIB, 'MiB'] : [KIB, 'KiB'];
  return `${Math.ceil((bytes / unit) * 10) / 10} ${name}`;
}

export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new InputError(`${what} is ${formatBytes(bytes)}, over the limit of ${formatBytes(limit)}. Shorten it.`);
}
