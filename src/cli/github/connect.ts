import { Octokit } from '@octokit/core';
import { EnvHttpProxyAgent, fetch as send } from 'undici';
import { capture } from '../../exec/process.ts';
import { Git } from '../../git/git.ts';
import { type Address, parseRemote } from '../../git/remote/address.ts';
import { GitHub } from '../../github/api/client.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { Context } from '../context.ts';
import { RepositorySettings } from './settings.ts';

// A person is waiting, so an outage is not sat out.
const PATIENCE_MS = 5000;
const GH_TIMEOUT_MS = 30_000;

/** A repository that has answered. */
export interface Connection {
  settings: RepositorySettings;
  defaultBranch: string;
  /** The Actions variable `RALPH_DEFAULTS`, or why it could not be read. */
  defaults?: string;
  warning?: string;
}

/** Reaches the repository that `origin` names, with the person's own token. */
export async function connect(root: string, context: Context): Promise<Connection> {
  const settings = new RepositorySettings(await clientFor(root, context));
  const defaultBranch = await settings.defaultBranch();
  try {
    return { settings, defaultBranch, defaults: await settings.variable('RALPH_DEFAULTS') };
  } catch (error) {
    return { settings, defaultBranch, warning: `RALPH_DEFAULTS could not be read. ${messageOf(error)}` };
  }
}

async function clientFor(root: string, { env, environments }: Context): Promise<GitHub> {
  const address = parseRemote(await new Git(root, environments.project).ask(['remote', 'get-url', 'origin']));
  if (!address)
    throw new InputError(
      '--github needs a remote "origin" on GitHub. Add it: git remote add origin https://github.com/OWNER/REPO.git',
    );
  const { server, owner, repo } = address;
  const baseUrl = env.GITHUB_API_URL?.replace(/\/$/, '') || apiOf(address);
  const dispatcher = new EnvHttpProxyAgent();
  const fetch: typeof send = (url, options) => send(url, { ...options, dispatcher });
  return new GitHub({
    transport: new Octokit({ baseUrl, auth: await findToken(address, root, env), request: { fetch } }),
    owner,
    repo,
    graphqlUrl: `${baseUrl.replace(/\/v3$/, '')}/graphql`,
    webUrl: `${server}/${owner}/${repo}`,
    deadline: AbortSignal.timeout(PATIENCE_MS),
  });
}

function apiOf({ server, isEnterpriseServer }: Address): string {
  return isEnterpriseServer ? `${server}/api/v3` : server.replace('//', '//api.');
}

async function findToken(address: Address, cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  const { host } = new URL(address.server);
  // A token for github.com must not go to whichever server `origin` names.
  const isMeant = !address.isEnterpriseServer || Boolean(env.GITHUB_API_URL) || env.GH_HOST === host;
  const given =
    (address.isEnterpriseServer && env.GH_ENTERPRISE_TOKEN) || (isMeant && (env.GH_TOKEN || env.GITHUB_TOKEN));
  if (given) return given.trim();

  const login = await capture({ file: 'gh', args: ['auth', 'token', '--hostname', host], cwd, env }, GH_TIMEOUT_MS);
  const token = login.code === 0 && login.stdout.toString().trim();
  if (token) return token;
  const variable = isMeant ? 'GH_TOKEN' : 'GH_ENTERPRISE_TOKEN';
  throw new InputError(`There is no token for ${host}. Set ${variable}, or sign in: gh auth login --hostname ${host}`);
}
