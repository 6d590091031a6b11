import type { Runner } from '../proposal.ts';

const SERVER = /docker[ -]compose|docker run|postgres|psql|mysql|mariadb|redis|mongo/g;
const USUAL_PORTS: Record<string, string> = {
  postgres: '5432',
  psql: '5432',
  mysql: '3306',
  mariadb: '3306',
  redis: '6379',
  mongo: '27017',
};
// A client's library or headers start nothing.
const ONLY_INSTALLS = /\b(apt(-get)?|pip3?|npm|gem) (\S+ )*install\b.*/g;
const PUBLISHED = /(\d+):\d+(\/tcp)?$/;

/** The names of the servers that all of a job's tests would share. */
export function sharedServices({ services, steps }: Pick<Runner, 'services' | 'steps'>): string[] {
  return [...new Set([...Object.keys(services), ...startedBy(steps).flatMap((names) => names.at(-1) ?? [])])];
}

/** The entries of `network` that reach them. */
export function servicePorts({
  services,
  steps = [],
  ports = [],
}: Partial<Runner> & Pick<Runner, 'services'>): string[] {
  const published = Object.values(services).flatMap((service) => (service as { ports?: unknown })?.ports ?? []);
  const named = [...published, ...ports].flatMap((port) => PUBLISHED.exec(String(port))?.[1] ?? []);
  const usual =
    ports.length > 0 ? [] : startedBy(steps).flatMap((names) => names.flatMap((name) => USUAL_PORTS[name] ?? []));
  return [...new Set([...named, ...usual])].map((port) => `localhost:${port}`);
}

function startedBy(steps: Runner['steps']): string[][] {
  return steps.map(({ run, uses = '' }) => (run?.replace(ONLY_INSTALLS, '') ?? uses).match(SERVER) ?? []);
}
