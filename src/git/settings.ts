import { join } from 'node:path';
import { signsCommits } from './commits.ts';
import { readIfFile, writeFile } from './files.ts';
import type { Git, Setting, SettingEntry } from './git.ts';
import type { Repository } from './repository.ts';

export interface Identity {
  name: string;
  email: string;
}

type KeyAndValue = Pick<SettingEntry, 'key' | 'value'>;

const FALLBACK: Identity = { name: 'Ralph', email: 'ralph@ralph.invalid' };

/**
 * Ralph's own git. It has a copy, in `folder`, of the user's and the system's configuration as they are now, so that
 * nothing that an agent adds to them later is read.
 */
export async function privateGit(
  repository: Repository,
  env: NodeJS.ProcessEnv,
  { folder, identity, ignored }: { folder: string; identity?: Identity; ignored: readonly string[] },
): Promise<Git> {
  const entries = await repository.git.settings();
  const setting = (name: string): string | undefined => entries.findLast(({ key }) => key === name)?.value;

  const ignoreFile =
    setting('core.excludesfile')?.replace(/^~(?=\/)/, env.HOME ?? '') ??
    join(env.XDG_CONFIG_HOME ?? join(env.HOME ?? '/', '.config'), 'git/ignore');
  const ignoreCopy = join(folder, 'ignore');
  writeFile(ignoreCopy, [readIfFile(ignoreFile) ?? '', ...ignored, ''].join('\n'));

  const copied = [
    { key: 'user.name', value: FALLBACK.name },
    { key: 'user.email', value: env.EMAIL ?? FALLBACK.email },
    // A header or a rewritten URL may hold a token, and Ralph's fetch and push bring their own.
    ...entries.filter(
      ({ scope, key }) =>
        scope !== 'local' &&
        scope !== 'worktree' &&
        scope !== 'command' &&
        !/^(include(if)?|url|credential)\.|\.extraheader$/.test(key),
    ),
    { key: 'core.excludesFile', value: ignoreCopy },
  ];
  const config = join(folder, 'config');
  writeFile(config, printSettings(copied), 0o600);

  // GitHub verifies a signature only if the committer is the key's owner.
  const [name, email] = [setting('user.name'), setting('user.email')];
  const committer =
    identity && email && (await signsCommits(repository.git)) ? { name: name ?? email, email } : identity;
  return repository.git.with({
    PATH: env.PATH,
    GIT_CONFIG_GLOBAL: config,
    GIT_CONFIG_NOSYSTEM: '1',
    ...(identity && {
      GIT_AUTHOR_NAME: identity.name,
      GIT_AUTHOR_EMAIL: identity.email,
      GIT_COMMITTER_NAME: committer?.name,
      GIT_COMMITTER_EMAIL: committer?.email,
    }),
  });
}

export function printSettings(entries: readonly KeyAndValue[]): string {
  return entries.map(printSetting).join('');
}

function printSetting({ key, value }: KeyAndValue): string {
  const quoted = (text: string): string => `"${text.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  const [section, ...middle] = key.split('.');
  const name = middle.pop();
  return `[${section}${middle.length > 0 ? ` ${quoted(middle.join('.'))}` : ''}]\n\t${name} = ${quoted(value)}\n`;
}

/** A git that can commit, even where no one has told it who they are. */
export async function withIdentity(git: Git, env: NodeJS.ProcessEnv): Promise<Git> {
  const fallback: Setting[] = [
    ['user.name', FALLBACK.name],
    ['user.email', env.EMAIL ?? FALLBACK.email],
  ];
  const settings = await git.settings();
  return git.withSettings(fallback.filter(([name]) => !settings.some(({ key }) => key === name)));
}
