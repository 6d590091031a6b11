// Which requests the proxy passes on. With the key, any other route could upload files, start a batch or read the account.

/** How a reply tells its usage, in the price library's terms. A `free` route uses no model. */
export type Dialect = { provider: 'anthropic' | 'openai' | 'google'; flavor: string } | 'free';

const VERSION = '^(?:/v1(?:beta|alpha)?)?';
const ROUTES: [method: string, path: string, dialect: Dialect][] = [
  ['POST', '/messages', { provider: 'anthropic', flavor: 'default' }],
  ['POST', '/responses(?:/compact)?', { provider: 'openai', flavor: 'responses' }],
  ['POST', '/chat/completions', { provider: 'openai', flavor: 'chat' }],
  [
    'POST',
    String.raw`/models/[\w.-]+:(?:generateContent|streamGenerateContent)`,
    { provider: 'google', flavor: 'default' },
  ],
  ['POST', String.raw`/(?:messages/count_tokens|models/[\w.-]+:countTokens)`, 'free'],
  ['GET', String.raw`/models(?:/\w[\w.-]*)?`, 'free'],
];

const USUAL_MOST_TOKENS = 8192;
// The provider runs these itself, and so reaches the web past any list.
const WEB_TOOL = /^(web_search|web_fetch|mcp$|google_?search|url_?context|enterprise_?web_?search)/i;

export function dialectOf(method: string | undefined, path: string): Dialect | undefined {
  return ROUTES.find(([own, pattern]) => own === method && new RegExp(`${VERSION}${pattern}$`).test(path))?.[2];
}

export function asksForWeb(body: Record<string, unknown>): boolean {
  const tools = [body.tools]
    .flat()
    .filter((tool): tool is Record<string, unknown> => typeof tool === 'object' && tool !== null);
  const plugins = JSON.stringify(body.plugins ?? '');
  return (
    tools.some((tool) => [String(tool.type), ...Object.keys(tool)].some((name) => WEB_TOOL.test(name))) ||
    ['mcp_servers', 'web_search_options'].some((name) => body[name] !== undefined) ||
    plugins.includes('"web"') ||
    /:online$|-search-(preview|api)/.test(String(body.model))
  );
}

/** The most that a model may have written for a request that was given up before its reply. A stream would have shown it. */
export function unseenTokens(path: string, body: Record<string, unknown>): number {
  if (body.stream || path.includes(':stream')) return 0;
  return (
    Math.max(0, Number(body.max_tokens ?? body.max_output_tokens ?? body.max_completion_tokens)) || USUAL_MOST_TOKENS
  );
}

/** Whether `agent-args` asks for the provider's own search or fetch. */
export function turnsOnWeb(args: readonly string[]): boolean {
  return args.some(
    (word, at) =>
      /web.?(search|fetch)|^--search$/i.test(word) &&
      !/disallow|disable|exclude|false|deny/i.test(`${args[at - 1]} ${word}`),
  );
}
