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

const USUAL_MOST_TOKENS = 64_000;
// The provider runs these itself, and so reaches the web past any list.
const WEB_TOOL = /^(\w+:)?(web_search|web_fetch|mcp$|google_?search|url_?context|enterprise_?web_?search)/i;
const ADDRESS_KEY = /ur[li]$|^file_data$/i;
const DATA_KEY =
  /^(input_schema|parameters(JsonSchema)?|(json_|response(Json)?)?[sS]chema|args|response|metadata|client_metadata)$/;

export function dialectOf(method: string | undefined, path: string): Dialect | undefined {
  return ROUTES.find(([own, pattern]) => own === method && new RegExp(`${VERSION}${pattern}$`).test(path))?.[2];
}

/** Whether the provider would reach the web for this request: by a tool of its own, or for something given by its address. */
export function asksForWeb(body: Record<string, unknown>): boolean {
  if (/:online$|-search-(preview|api)|deep-research|(^|\/)sonar/.test(String(body.model))) return true;
  if (JSON.stringify(body.plugins ?? '').includes('"web"')) return true;
  const values: unknown[] = [body];
  for (const value of values)
    for (const [key, inner] of typeof value === 'object' && value !== null ? Object.entries(value) : []) {
      if (leadsToWeb(key, inner)) return true;
      if (!isOnlyData(key, value as Record<string, unknown>)) values.push(inner);
    }
  return false;
}

function leadsToWeb(key: string, value: unknown): boolean {
  if (['mcp_servers', 'web_search_options'].includes(key)) return true;
  if (typeof value === 'string') return ADDRESS_KEY.test(key) && !/^\s*data:/i.test(value) && value.includes(':');
  const tools: object[] = /tools$/.test(key) ? [value].flat().map((tool) => Object(tool)) : [];
  const namesOf = (tool: { type?: unknown }): string[] => [String(tool.type), ...Object.keys(tool)];
  return tools.some((tool) => namesOf(tool).some((name) => WEB_TOOL.test(name)));
}

/** A function's schema, arguments and result may name any address, and no provider follows it. */
function isOnlyData(key: string, parent: Record<string, unknown>): boolean {
  return DATA_KEY.test(key) || (key === 'input' && parent.type === 'tool_use');
}

/** The most that a model may write for a request. */
export function mostTokens(body: Record<string, unknown>): number {
  const ofGoogle = (body.generationConfig as Record<string, unknown> | undefined)?.maxOutputTokens;
  const asked = Number(body.max_tokens ?? body.max_output_tokens ?? body.max_completion_tokens ?? ofGoogle);
  return (asked > 0 ? asked : USUAL_MOST_TOKENS) * Math.max(1, Number(body.n) || 1);
}

/** The most that a model may have written for a request that was given up before its reply. A stream would have shown it. */
export function unseenTokens(path: string, body: Record<string, unknown>): number {
  return body.stream || path.includes(':stream') ? 0 : mostTokens(body);
}

/** Whether `agent-args` asks for the provider's own search or fetch. */
export function turnsOnWeb(args: readonly string[]): boolean {
  return args.some(
    (word, at) =>
      /web.?(search|fetch)|^--search$/i.test(word) &&
      !/disallow|disable|exclude|false|deny/i.test(`${args[at - 1]} ${word}`),
  );
}
