import { capture } from '../../exec/process.ts';
import { Git } from '../git.ts';

/** Where a remote's URL points. */
export interface Address {
  /** Like `https://github.com`. */
  server: string;
  /** Whether that is GitHub Enterprise Server, or else GitHub's own. */
  isEnterpriseServer: boolean;
  owner: string;
  repo: string;
}

const REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]+@)?([\w.-]+)(:\d+(?=\/))?[:/]\/?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const GITHUB = /(^|\.)github\.com(-[\w-]+)?$/;
const SSH_TIMEOUT_MS = 5000;

/** Undefined without an `origin`, or for a local path. */
export async function readOrigin(cwd: string, env: NodeJS.ProcessEnv): Promise<Address | undefined> {
  const url = await new Git(cwd, env).ask(['remote', 'get-url', 'origin']);
  const [, scheme = 'ssh', name] = REMOTE.exec(url ?? '') ?? [];
  if (!name || scheme !== 'ssh' || GITHUB.test(name)) return parseRemote(url);
  // This prints the settings for a host, and does not connect.
  const { stdout } = await capture({ file: 'ssh', args: ['-G', '--', name], cwd, env }, SSH_TIMEOUT_MS);
  return parseRemote(url, /^hostname (\S+)/m.exec(stdout.toString())?.[1]);
}

/** The URL of another repository on the server of `origin`. `name` is `OWNER/REPO`. */
export async function siblingUrl(git: Git, name: string): Promise<string | undefined> {
  const url = await git.setting('remote.origin.url');
  return url && parseRemote(url) ? url.replace(/[\w.-]+\/[\w.-]+\/?$/, `${name}.git`) : undefined;
}

/** `sshHost` is what ~/.ssh/config makes of the URL's host. */
export function parseRemote(url = '', sshHost = ''): Address | undefined {
  const [, scheme = 'ssh', given = '', port = '', owner, repo] = REMOTE.exec(url) ?? [];
  if (!owner || !repo || !url.includes(':')) return undefined;
  // People with two accounts give a host an alias, like `github.com-work`, `github.work` or `work`.
  const name = (sshHost && (GITHUB.test(sshHost) || !given.includes('.')) ? sshHost : given).toLowerCase();
  const isGitHub = GITHUB.test(name) || (scheme === 'ssh' && !name.includes('.'));
  const own = scheme.startsWith('http') ? `${scheme}://${name}${port}` : `https://${name}`;
  const server = isGitHub ? 'https://github.com' : own;
  return { server, isEnterpriseServer: !isGitHub && !name.endsWith('.ghe.com'), owner, repo };
}
