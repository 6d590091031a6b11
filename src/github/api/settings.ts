import { defaultsLayer, fileLayer, type Layer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { CONFIG_PATH, type Config, MISNAMED_CONFIG } from '../../config/schema.ts';
import { InputError } from '../../text/error.ts';
import type { GitHub } from './client.ts';
import { unlessMissing } from './failures.ts';

/** The repository's configuration, or what is wrong with it. Even then the label is known, as far as it can be read. */
export type Settings = Pick<Config, 'label' | 'trusted-bots'> &
  ({ config: Config; fault?: undefined } | { config?: undefined; fault: string });

/** What lies under and over the repository's file. */
export interface OtherLayers {
  /** The text of `RALPH_DEFAULTS`. */
  defaults?: string;
  overrides: readonly Layer[];
}

/** Reads the file from the default branch, where no agent can have changed it. */
export async function loadSettings(github: GitHub, { defaults, overrides }: OtherLayers): Promise<Settings> {
  const bytes = await readFile(github, CONFIG_PATH);
  const readers = [() => defaultsLayer(defaults), ...(bytes ? [() => fileLayer(bytes, CONFIG_PATH)] : [])];
  try {
    if (!bytes && (await readFile(github, MISNAMED_CONFIG.path))) throw new InputError(MISNAMED_CONFIG.fault);
    const config = resolveConfig([...readers.map((read) => read()), ...overrides]);
    return { ...config, config };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const label = [...readers.flatMap(unlessBroken), ...overrides].findLast(({ values }) => values.label)?.values.label;
    return { label: String(label ?? 'ralph'), fault: error.message };
  }
}

function unlessBroken(read: () => Layer): Layer[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

/** A file of the default branch, or of `ref`. */
export async function readFile(github: GitHub, path: string, ref?: string): Promise<Buffer | undefined> {
  const file = await unlessMissing(github.rest.repos.getContent({ ...github.repo, path, ref }));
  if (Array.isArray(file) || file?.type !== 'file') return undefined;
  // A file over 1 MiB comes without its content.
  return file.content || file.size === 0 ? Buffer.from(file.content, 'base64') : readBlob(github, file.sha);
}

export async function readBlob(github: GitHub, sha: string): Promise<Buffer> {
  const { data } = await github.rest.git.getBlob({ ...github.repo, file_sha: sha });
  return Buffer.from(data.content, 'base64');
}
