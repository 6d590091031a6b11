import { GITHUB_TOKENS } from '../../exec/credentials.ts';
import { capture } from '../../exec/process.ts';
import { InputError } from '../../text/error.ts';

const GH_TIMEOUT_MS = 30_000;
const GITHUBS_OWN = /^api\.(github\.com|[\w-]+\.ghe\.com)$/;

/** The person's token for the API at this address. */
export async function findToken(apiUrl: string, cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  const api = new URL(apiUrl).host;
  const own = GITHUBS_OWN.exec(api)?.[1];
  const host = own ?? api;
  // A variable does not say which server it is for, and `origin` may name any, GitHub or not.
  const isNamed = Boolean(own || env.GITHUB_API_URL) || env.GH_HOST === host;
  const names = [...(own ? [] : ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN']), 'GH_TOKEN', 'GITHUB_TOKEN'];
  const given = isNamed && names.map((name) => env[name]?.trim()).find(Boolean);
  if (given) return given;

  // `gh` would answer with those variables too, for any host.
  const rest = Object.fromEntries(Object.entries(env).filter(([name]) => !GITHUB_TOKENS.includes(name)));
  const args = ['auth', 'token', '--hostname', host];
  const login = await capture({ file: 'gh', args, cwd, env: rest }, GH_TIMEOUT_MS);
  const token = login.code === 0 && login.stdout.toString().trim();
  if (token) return token;
  const variables = isNamed ? 'GH_TOKEN' : `GH_ENTERPRISE_TOKEN and GH_HOST=${host}`;
  throw new InputError(`There is no token for ${host}. Set ${variables}, or sign in: gh auth login --hostname ${host}`);
}
