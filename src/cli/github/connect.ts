import { Octokit } from '@octokit/core';
import { Agent, EnvHttpProxyAgent, fetch as send } from 'undici';
import type { Address } from '../../git/remote/address.ts';
import { GitHub } from '../../github/api/client.ts';
import { type Connection, RepositorySettings } from '../../setup/repository-settings.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { Context } from '../context.ts';
import { findToken } from './token.ts';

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

async function clientFor(address: Address | undefined, root: string, { env }: Context): Promise<GitHub> {
  if (!address)
    throw new InputError(
      '--github needs a remote "origin" on GitHub. Add it: git remote add origin https://github.com/OWNER/REPO.git',
    );
  const { server, owner, repo } = address;
  const baseUrl = env.GITHUB_API_URL?.replace(/\/$/, '') || apiOf(address);
  // The proxy's agent prints a warning that it is experimental.
  const hasProxy = Object.keys(env).some((name) => /^https?_proxy$/i.test(name));
  const dispatcher = hasProxy ? new EnvHttpProxyAgent() : new Agent();
  const fetch: typeof send = (url, options) => send(url, { ...options, dispatcher });
  return new GitHub({
    transport: new Octokit({ baseUrl, auth: await findToken(baseUrl, root, env), request: { fetch } }),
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
