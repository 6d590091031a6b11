import { callsOf, flatten } from '../../toolchains/commands/calls.ts';
import type { Files } from '../../toolchains/files.ts';
import type { Runner } from '../proposal.ts';

const SERVER = /docker[ -]compose|docker run(?=.* (?:-d|--detach))|postgres|psql|mysql|mariadb|redis|mongo/g;
const USUAL_PORTS: Record<string, string> = {
  postgres: '5432',
  mysql: '3306',
  mariadb: '3306',
  redis: '6379',
  mongo: '27017',
};
// A client's library or headers start nothing.
const ONLY_INSTALLS = /^(sudo )?(apt(-get)?|pip3?|uv|npm|pnpm|yarn|gem|composer|echo|printf) /;
const PUBLISHED = /(\d+):\d+(\/tcp)?$/;

/** The names of the servers that all of a job's tests would share. */
export function sharedServices({ services, servers = [] }: Pick<Runner, 'services' | 'servers'>): string[] {
  return [...new Set([...Object.keys(services), ...servers])];
}

/** The entries of `network` that reach them. */
export function servicePorts({
  services,
  servers = [],
  ports = [],
}: Pick<Runner, 'services' | 'servers' | 'ports'>): string[] {
  const published = Object.values(services).flatMap((service) => (service as { ports?: unknown })?.ports ?? []);
  const named = [...published, ...ports].flatMap((port) => PUBLISHED.exec(String(port))?.[1] ?? []);
  const usual = ports.length > 0 ? [] : servers.flatMap((name) => USUAL_PORTS[name] ?? []);
  return [...new Set([...named, ...usual])].map((port) => `localhost:${port}`);
}

/** The servers that steps start, themselves or through the project's scripts. */
export function serversOf(steps: Runner['steps'], files: Files): string[] {
  const commands = steps.flatMap(({ run, uses = '', 'working-directory': folder = '.' }) =>
    run ? flatten(callsOf(run, folder, files)).map(({ program }) => program) : uses,
  );
  const names = commands
    .filter((command) => !ONLY_INSTALLS.test(command))
    .flatMap((command) => command.match(SERVER) ?? []);
  const known = names.map((name) => name.replace('psql', 'postgres')).filter((name) => name in USUAL_PORTS);
  return [...new Set(known.length > 0 ? known : names)];
}
