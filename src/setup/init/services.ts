import type { Runner } from '../proposal.ts';

const SERVER = /docker[ -]compose|postgres|psql|mysql|mariadb|redis|mongo/;

/** The names of the servers that all of a job's tests would share. */
export function sharedServices({ services, steps }: Pick<Runner, 'services' | 'steps'>): string[] {
  const started = steps.flatMap((step) => SERVER.exec('run' in step ? step.run : step.uses)?.[0] ?? []);
  return [...new Set([...Object.keys(services), ...started])];
}

/** The entries of `network` that reach them. */
export function servicePorts({ services }: Pick<Runner, 'services'>): string[] {
  const published = Object.values(services).flatMap((service) =>
    [(service as { ports?: unknown })?.ports ?? []].flat(),
  );
  const ports = published.flatMap((port) => /(\d+):\d+(\/tcp)?$/.exec(String(port))?.[1] ?? []);
  return [...new Set(ports)].map((port) => `localhost:${port}`);
}
