import { posix } from 'node:path';
import { parseDocument } from 'yaml';
import type { Files } from '../../../toolchains/files.ts';
import { commandsIn, type Words } from '../../../toolchains/shell.ts';

// Containers that a step starts for the tests, such as a database.

interface Service {
  build?: unknown;
  ports?: unknown[];
}

const COMPOSE_FILES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];
const IN_BACKGROUND = ['-d', '--detach', '--wait'];
const PUBLISHED = /(?:^|:)(\d+:\d+)(?:\/tcp)?$/;

/**
 * The ports that they publish, as `HOST:CONTAINER`. Undefined when a script starts none, or one of the project's own,
 * which would go on running the default branch's code.
 */
export function portsOfContainers(script: string, folder: string, files: Files): string[] | undefined {
  const starting = commandsIn(script).filter(
    (words) => words[0]?.startsWith('docker') && words.some((word) => IN_BACKGROUND.includes(word)),
  );
  const services = starting.flatMap((words) =>
    words[1] === 'run' ? { ports: words } : composed(words, folder, files),
  );
  if (starting.length === 0 || services.some((service) => !service || service.build)) return undefined;
  return services.flatMap((service) => service?.ports ?? []).flatMap((port) => PUBLISHED.exec(`${port}`)?.[1] ?? []);
}

function composed(words: Words, folder: string, files: Files): (Service | undefined)[] {
  const named = words.filter((_, index) => ['-f', '--file'].includes(words[index - 1] ?? ''));
  const source = (named.length > 0 ? named : COMPOSE_FILES)
    .map((path) => files.read(posix.join(folder, path)))
    .find(Boolean);
  const document = parseDocument(source ?? '');
  const all: Record<string, Service> = (document.errors.length === 0 && document.toJS()?.services) || {};
  if (!words.includes('up')) return [undefined];
  const names = words.slice(words.indexOf('up') + 1).filter((word) => !word.startsWith('-'));
  if (names.length > 0) return names.map((name) => all[name] ?? {});
  return source ? Object.values(all) : [undefined];
}
