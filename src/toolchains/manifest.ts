export interface Manifest extends Record<string, unknown> {
  scripts?: Record<string, string>;
}

/** A `package.json`, or an empty one when it cannot be read: its gates will say what is wrong. */
export function parseManifest(text: string): Manifest {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** The `test` script that `npm init` writes only fails, and does not count. */
export function hasScript({ scripts }: Manifest, name: string): boolean {
  return scripts?.[name] !== undefined && !String(scripts[name]).includes('no test specified');
}
