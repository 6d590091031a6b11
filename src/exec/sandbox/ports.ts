import { existsSync, readFileSync } from 'node:fs';

/** The TCP ports that servers outside the sandbox listen on. */
export function listeningPorts(): number[] {
  const tables = ['/proc/net/tcp', '/proc/net/tcp6'].filter(existsSync).map((path) => readFileSync(path, 'utf8'));
  return [...tables.join('\n').matchAll(/^ *\d+: \w+:(\w{4}) \S+ 0A /gm)].map(([, port = '']) =>
    Number.parseInt(port, 16),
  );
}
