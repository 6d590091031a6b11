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

/** Undefined for a local path. */
export function parseRemote(url = ''): Address | undefined {
  const [, scheme = 'ssh', name = '', port = '', owner, repo] = REMOTE.exec(url) ?? [];
  if (!owner || !repo || !url.includes(':')) return undefined;
  // People with two accounts give GitHub an alias in ~/.ssh/config, like `github.com-work` or `work`.
  const isGitHub = /(^|\.)github\.com(-[\w-]+)?$/.test(name) || (scheme === 'ssh' && !name.includes('.'));
  const own = scheme.startsWith('http') ? `${scheme}://${name}${port}` : `https://${name}`;
  const server = isGitHub ? 'https://github.com' : own;
  return { server, isEnterpriseServer: !isGitHub && !name.endsWith('.ghe.com'), owner, repo };
}
