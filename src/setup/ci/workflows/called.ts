import { inTemporaryFolder } from '../../../git/files.ts';
import type { Git } from '../../../git/git.ts';
import { siblingUrl } from '../../../git/remote/address.ts';
import { Trees } from '../../../git/trees.ts';
import { WORKFLOWS } from '../../../github/workflows/read.ts';
import { filesAt } from '../../../toolchains/files.ts';

// Many teams keep their CI in one repository, which all the others call.

/** The text of each workflow from another repository, by the `uses` that names it. */
export type Called = ReadonlyMap<string, string>;

interface Call {
  repository: string;
  ref: string;
}

const FOR_ACCESS = /^((url|credential|http)\.|core\.sshcommand$)/;
const NO_PROMPTS = { GIT_ASKPASS: '', SSH_ASKPASS_REQUIRE: 'never', GCM_INTERACTIVE: 'never' };
const CALL = /^(\w[\w-]*\/[\w.-]+)\/\.github\/workflows\/[\w.-]+@(\w[\w./+-]*)$/;
const TIMEOUT_MS = 20_000;

export function parseCall(uses: string): Call | undefined {
  const [, repository, ref] = CALL.exec(uses) ?? [];
  return repository && ref ? { repository, ref } : undefined;
}

/**
 * All the workflows at a ref of a repository on the server of `origin`, fetched with the person's own login and with
 * no prompt. There are none when that fails.
 */
export async function fetchCalled(git: Git, { repository, ref }: Call): Promise<Called> {
  const url = await siblingUrl(git, repository);
  if (!url) return new Map();
  const access = (await git.settings()).filter(({ scope, key }) => scope === 'local' && FOR_ACCESS.test(key));
  return inTemporaryFolder(async (folder) => {
    const own = git
      .inside(folder)
      .with({ GIT_DIR: folder, ...NO_PROMPTS })
      .withSettings(access.map(({ key, value }) => [key, value]));
    await own.text(['init', '--quiet', '--bare']);
    const { code } = await own.run(['fetch', '--depth=1', '--no-tags', '--', url, ref], undefined, TIMEOUT_MS);
    if (code !== 0) return new Map();
    const files = await filesAt(new Trees(own), 'FETCH_HEAD', WORKFLOWS);
    const paths = files.list(WORKFLOWS).map((name) => `${WORKFLOWS}/${name}`);
    return new Map(paths.map((path) => [`${repository}/${path}@${ref}`, files.read(path) ?? '']));
  });
}
