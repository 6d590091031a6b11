import { Octokit } from '@octokit/core';
import { Agent, EnvHttpProxyAgent, fetch as send } from 'undici';
import type { Address } from '../../git/remote/address.ts';
import { GitHub } from '../../github/api/client.ts';
import { type Connection, RepositorySettings } from '../../setup/repository-settings.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { Context } from '../context.ts';
import { findToken } from './token.ts';

type Server = Pick<Address, 'server' | 'isEnterpriseServer'>;

// A person is waiting, so an outage is not sat out.
const PATIENCE_MS = 5000;
const OTHER_DEFAULTS = 'RALPH_DEFAULTS in your shell is not what the workflow gets. This goes by the one on GitHub.';

/** Reaches the repository that `origin` names, with the person's own token. */
export async function connect(origin: Address | undefined, root: string, context: Context): Promise<Connection> {
  const settings = new RepositorySettings(await clientFor(origin, root, context));
  const defaultBranch = await settings.defaultBranch();
  try {
    const defaults = (await settings.variable('RALPH_DEFAULTS')) ?? '';
    const here = context.env.RALPH_DEFAULTS?.trim();
    return {
      settings,
      defaultBranch,
      defaults,
      warning: here && here !== defaults.trim() ? OTHER_DEFAULTS : undefined,
    };
  } catch (error) {
    return { settings, defaultBranch, warning: `RALPH_DEFAULTS could not be read. ${messageOf(error)}` };
  }
}

async function clientFor(address: Address | undefined, root: string, context: Context): Promise<GitHub> {
  if (!address)
    throw new InputError(
      '--github needs a remote "origin" on GitHub. Add it: git remote add origin https://github.com/OWNER/REPO.git',
    );
  return (await clientsAt(address, root, context))(address.owner, address.repo);
}

/** Makes clients for the repositories of one server. `patience` is how long failures are waited out, in milliseconds. */
export async function clientsAt(
  address: Server,
  cwd: string,
  { env }: Context,
  patience = PATIENCE_MS,
): Promise<(owner: string, repo: string) => GitHub> {
  const baseUrl = env.GITHUB_API_URL?.replace(/\/$/, '') || apiOf(address);
  // The proxy's agent prints a warning that it is experimental.
  const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
  const dispatcher = hasProxy ? new EnvHttpProxyAgent() : new Agent();
  const fetch: typeof send = (url, options) => send(url, { ...options, dispatcher });
  const transport = new Octokit({ baseUrl, auth: await findToken(baseUrl, cwd, env), request: { fetch } });
  const graphqlUrl = `${baseUrl.replace(/\/v3$/, '')}/graphql`;
  const deadline = AbortSignal.timeout(patience);
  return (owner, repo) =>
    new GitHub({ transport, owner, repo, graphqlUrl, webUrl: `${address.server}/${owner}/${repo}`, deadline });
}

function apiOf({ server, isEnterpriseServer }: Server): string {
  return isEnterpriseServer ? `${server}/api/v3` : server.replace('//', '//api.');
}
