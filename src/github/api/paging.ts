import type { CallOptions, GitHub } from './client.ts';
import { isTooHeavy } from './failures.ts';
import type { Page } from './queries.ts';

// GitHub gives a query ten seconds, and pull requests come with their comments and checks.
const FIRST_SIZE = 25;

/** Calls `load` until it says that it is done. A size that is too much for GitHub is halved, and not tried again. */
export async function inPages(
  load: (size: number, options: CallOptions) => Promise<boolean>,
  firstSize = FIRST_SIZE,
): Promise<void> {
  for (let [size, hasMore] = [firstSize, true]; hasMore; ) {
    try {
      hasMore = await load(size, { canShrink: size > 1 });
    } catch (error) {
      if (size === 1 || !isTooHeavy(error)) throw error;
      size >>= 1;
    }
  }
}

/** Every node of a connection of the repository, or of `owner` in it. `connection` gets the paging arguments. */
export async function loadAll<Node>(
  github: GitHub,
  connection: (paging: string) => string,
  fields: string,
  owner?: string,
  firstSize?: number,
): Promise<Node[]> {
  type Answer = { page: Page<Node> };
  const nodes: Node[] = [];
  let cursor: string | null = null;
  await inPages(async (size, options) => {
    const page = `page: ${connection(`first: ${size}, after: $cursor`)} { pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;
    const query = owner ? `owner: ${owner} { ${page} }` : page;
    for await (const answer of github.pages<Answer & { owner?: Answer }>(query, cursor, options)) {
      const { page: found } = answer.owner ?? answer;
      nodes.push(...found.nodes);
      cursor = found.pageInfo.endCursor;
    }
    return false;
  }, firstSize);
  return nodes;
}

/** The issues or pull requests with these numbers, as far as they exist. */
export async function loadEach<Node>(
  github: GitHub,
  kind: 'issue' | 'pullRequest',
  numbers: readonly number[],
  fields: string,
): Promise<Node[]> {
  const nodes: (Node | null | undefined)[] = [];
  if (numbers.length > 0)
    await inPages(async (size, options) => {
      const some = numbers.slice(nodes.length, nodes.length + size);
      const query = some.map((number) => `n${number}: ${kind}(number: ${number}) { ${fields} }`).join('\n');
      const answer = await github.query<Record<string, Node | null>>(query, options);
      nodes.push(...some.map((number) => answer[`n${number}`]));
      return nodes.length < numbers.length;
    });
  return nodes.filter((node): node is Node => Boolean(node));
}
