import { dirname, resolve } from 'node:path';
import { exists, writeFile } from '../../git/files.ts';
import { type Address, parseRemote, readOrigin } from '../../git/remote/address.ts';
import type { GitHub } from '../../github/api/client.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { renderPage } from '../../report/page.ts';
import { type Report, readReport, repositoriesOf } from '../../report/read.ts';
import { renderText } from '../../report/text.ts';
import { InputError, messageOf } from '../../text/error.ts';
import type { Context } from '../context.ts';
import { clientsAt } from '../github/connect.ts';

interface ReportFlags {
  since: string;
  json?: boolean;
  html?: string;
}

const NAME = /^(\w[\w-]*)(?:\/([\w.-]+))?$/;
const UNIT_MS: Record<string, number> = { h: 3_600_000, d: 86_400_000, w: 7 * 86_400_000 };
const PATIENCE_MS = 20_000;

export async function report(names: readonly string[], flags: ReportFlags, context: Context): Promise<number> {
  const { cwd, terminal } = context;
  const now = new Date();
  const since = readSince(flags.since, now);
  const page = flags.html === undefined ? undefined : resolve(cwd, flags.html);
  if (page && (!exists(dirname(page)) || exists(`${page}/.`)))
    throw new InputError(`--html cannot be "${flags.html}". Name a file in a folder that exists, like report.html.`);

  const { clients, unread } = await findRepositories(names, context);
  const onProgress = (done: number, all: number): void =>
    terminal.showProgress(`Reading: ${done} of ${all} repositories`);
  onProgress(0, clients.length);
  const read = await readReport(clients, { since, now, onProgress });
  const found = { ...read, unread: [...unread, ...read.unread] };
  terminal.showProgress('');
  if (flags.json) terminal.sayJson(JSON.stringify(found));
  else terminal.say(renderText(found));
  if (page) writeFile(page, renderPage(found));
  if (page && !flags.json) terminal.say(`\nWrote ${page}`);
  return found.repositories.length === 0 ? EXIT_CODES.error : 0;
}

function readSince(text: string, now: Date): Date {
  const [, count, unit = ''] = /^(\d{1,4})([hdw])$/.exec(text) ?? [];
  const time =
    new Date(text).toJSON()?.slice(0, 10) === text
      ? Date.parse(text)
      : now.getTime() - Number(count) * Number(UNIT_MS[unit]);
  if (!(time < now.getTime()))
    throw new InputError(
      `--since cannot be "${text}". Give a span like 30d, 12h or 8w, or a past day like 2026-01-31.`,
    );
  return new Date(time);
}

async function findRepositories(
  names: readonly string[],
  context: Context,
): Promise<{ clients: GitHub[]; unread: Report['unread'] }> {
  const { cwd, env, environments } = context;
  const wrong = names.find((name) => !NAME.test(name));
  if (wrong !== undefined) throw new InputError(`"${wrong}" is no owner and no repository. Write OWNER or OWNER/REPO.`);
  const origin = names.length === 0 ? await readOrigin(cwd, environments.project) : undefined;
  if (names.length === 0 && !origin)
    throw new InputError('There is no remote "origin" on GitHub here. Name what to report on: ralph report OWNER/REPO');

  // As for `gh`, a name means github.com unless GH_HOST says otherwise.
  const server = origin ?? (parseRemote(`https://${env.GH_HOST || 'github.com'}/owner/repo`) as Address);
  const clientOf = await clientsAt(server, cwd, context, PATIENCE_MS);
  const clients = new Map<string, GitHub>();
  const unread: Report['unread'] = [];
  for (const name of origin ? [`${origin.owner}/${origin.repo}`] : names) {
    const [owner = '', only] = name.split('/');
    try {
      const all = only ? [only] : await repositoriesOf(clientOf(owner, ''), owner);
      for (const repo of all) clients.set(`${owner}/${repo}`.toLowerCase(), clientOf(owner, repo));
    } catch (error) {
      unread.push({ repository: owner, reason: messageOf(error) });
    }
  }
  return { clients: [...clients.values()], unread };
}
