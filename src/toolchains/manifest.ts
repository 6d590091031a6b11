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
