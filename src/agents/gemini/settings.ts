import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser/lib/esm/main.js';
import { listFolder, readIfFile, writeFile } from '../../git/files.ts';
import type { AgentRequest } from '../agent.ts';

export const SETTINGS = ['GEMINI.md', 'commands', 'skills', 'extensions'];
export const LOGIN = { file: 'oauth_creds.json', others: ['google_accounts.json', '.env'] };

export function homeOf({ GEMINI_CLI_HOME, HOME = '/' }: NodeJS.ProcessEnv): string {
  return join(GEMINI_CLI_HOME || HOME, '.gemini');
}

/** Only its settings file can say these things, so it gets a home that differs from the user's in that file alone. */
export function confined({ proxy, scratch, env }: AgentRequest): NodeJS.ProcessEnv {
  if (!proxy) return {};
  const [own, home] = [homeOf(env), join(scratch, 'gemini')];
  const given = parse(`${readIfFile(join(own, 'settings.json')) ?? '{}'}`) ?? {};
  const web = proxy.allowsWeb ? [] : ['google_web_search', 'web_fetch'];
  const settings = {
    ...given,
    // Only with this does it send a key to another base URL.
    ...(proxy.gateways.length > 0 && { security: { ...given.security, auth: { selectedType: 'gemini-api-key' } } }),
    tools: { ...given.tools, exclude: [...(given.tools?.exclude ?? []), ...web] },
    ...(proxy.isOffline && {
      privacy: { usageStatisticsEnabled: false },
      general: { ...given.general, enableAutoUpdate: false },
    }),
  };
  writeFile(join(home, '.gemini/settings.json'), JSON.stringify(settings));
  for (const name of listFolder(own))
    if ([...SETTINGS, LOGIN.file, ...LOGIN.others].includes(name))
      symlinkSync(join(own, name), join(home, '.gemini', name));
  return { GEMINI_CLI_HOME: home };
}
