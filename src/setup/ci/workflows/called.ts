import { inTemporaryFolder } from '../../../git/files.ts';
import type { Git } from '../../../git/git.ts';
import { siblingUrl } from '../../../git/remote/address.ts';
import { Trees } from '../../../git/trees.ts';
import { decode } from '../../../text/encoding.ts';

// Many teams keep their CI in one repository, which all the others call.

/** The text of each workflow from another repository, by the `uses` that names it. */
export type Called = ReadonlyMap<string, string>;

const CALL = /^(\w[\w-]*\/[\w.-]+)\/(\.github\/workflows\/[\w.-]+)@(\w[\w./+-]*)$/;
const TIMEOUT_MS = 20_000;

export function parseCall(uses: string): { repository: string; path: string; ref: string } | undefined {
  const [, repository, path, ref] = CALL.exec(uses) ?? [];
  return repository && path && ref ? { repository, path, ref } : undefined;
}

/** Fetches it from the server of `origin`, with the person's own login. Undefined when that fails. */
export async function fetchCalled(git: Git, uses: string): Promise<string | undefined> {
  const call = parseCall(uses);
  const url = call && (await siblingUrl(git, call.repository));
  if (!call || !url) return undefined;
  return inTemporaryFolder(async (folder) => {
    const own = git.inside(folder);
    await own.text(['init', '--quiet', '--bare']);
    const { code } = await own.run(['fetch', '--depth=1', '--no-tags', '--', url, call.ref], undefined, TIMEOUT_MS);
    const bytes = code === 0 ? await new Trees(own).read('FETCH_HEAD', call.path) : undefined;
    return bytes && decode(bytes);
  });
}
