import type { GitHub } from './client.ts';
import { unlessMissing } from './failures.ts';

export interface Actor {
  login: string;
  __typename?: string;
}

const answers = new WeakMap<GitHub, Map<string, Promise<boolean>>>();

/** Asks the collaborator API, once a person for the client's life. A bot or a deleted account never can. */
export function canWrite(github: GitHub, actor: Actor | null | undefined): Promise<boolean> {
  if (!actor || isBot(actor)) return Promise.resolve(false);
  const known = answers.get(github) ?? new Map<string, Promise<boolean>>();
  answers.set(github, known);
  const answer = known.get(actor.login) ?? ask(github, actor.login);
  known.set(actor.login, answer);
  answer.catch(() => known.delete(actor.login));
  return answer;
}

export function isBot({ login, __typename }: Actor): boolean {
  return __typename === 'Bot' || login.endsWith('[bot]');
}

/** A writer, or one of `trusted-bots`. REST names a bot with "[bot]", GraphQL without, and people do either. */
export async function isTrusted(
  github: GitHub,
  actor: Actor | null | undefined,
  bots: readonly string[] = [],
): Promise<boolean> {
  const plain = (login: string): string => login.toLowerCase().replace(/^@|\[bot]$/g, '');
  return actor && isBot(actor) ? bots.map(plain).includes(plain(actor.login)) : canWrite(github, actor);
}

export async function fromWriters<Item extends { author: Actor | null }>(
  github: GitHub,
  items: readonly Item[],
): Promise<Item[]> {
  const kept: Item[] = [];
  for (const item of items) if (await canWrite(github, item.author)) kept.push(item);
  return kept;
}

async function ask(github: GitHub, username: string): Promise<boolean> {
  const found = await unlessMissing(github.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }));
  return found?.permission === 'admin' || found?.permission === 'write';
}
