import { isClosingComment } from './api/comments.ts';
import type { Comment } from './api/queries.ts';

// Format 1 kept two things in its closing comments that its journal could lack. Nothing writes them any more.

type Closing = Pick<Comment, 'body' | 'author' | 'viewerDidAuthor'>;

export function spentInFormat1(comments: readonly Closing[]): string[] {
  return comments
    .filter(isClosingComment)
    .flatMap(({ body }) => /\n<!-- ralph:spent (.*) -->$/.exec(body)?.[1]?.split(' ') ?? []);
}

/** For each run, its iterations' times in milliseconds, and their costs. */
export function costsInFormat1(comments: readonly Closing[]): { at: number; cost: number }[][] {
  return comments.filter(isClosingComment).map(({ body }) => {
    const [, list = ''] = /^<!-- ralph:cost (.*) -->/m.exec(body) ?? [];
    return [...list.matchAll(/(\d+)=([\d.]+)/g)].map(([, at, cost]) => ({ at: Number(at), cost: Number(cost) }));
  });
}
