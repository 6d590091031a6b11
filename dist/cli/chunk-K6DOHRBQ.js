import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/agents/proxy/routes.ts
var VERSION = "^(?:/v1(?:beta|alpha)?)?";
var ROUTES = [
  ["POST", "/messages", { provider: "anthropic", flavor: "default" }],
  ["POST", "/responses(?:/compact)?", { provider: "openai", flavor: "responses" }],
  ["POST", "/chat/completions", { provider: "openai", flavor: "chat" }],
  [
    "POST",
    String.raw`/models/[\w.-]+:(?:generateContent|streamGenerateContent)`,
    { provider: "google", flavor: "default" }
  ],
  ["POST", String.raw`/(?:messages/count_tokens|models/[\w.-]+:countTokens)`, "free"],
  ["GET", String.raw`/models(?:/\w[\w.-]*)?`, "free"]
];
var USUAL_MOST_TOKENS = 64e3;
var WEB_TOOL = /^(\w+:)?(web_search|web_fetch|mcp$|google_?search|url_?context|enterprise_?web_?search)/i;
var ADDRESS_KEY = /ur[li]$|^file_data$/i;
var DATA_KEY = /^(input_schema|parameters(JsonSchema)?|(json_|response(Json)?)?[sS]chema|args|response|metadata|client_metadata)$/;
function dialectOf(method, path) {
  return ROUTES.find(([own, pattern]) => own === method && new RegExp(`${VERSION}${pattern}$`).test(path))?.[2];
}
function asksForWeb(body) {
  if (/:online$|-search-(preview|api)|deep-research|(^|\/)sonar/.test(String(body.model))) return true;
  if (JSON.stringify(body.plugins ?? "").includes('"web"')) return true;
  const values = [body];
  for (const value of values)
    for (const [key, inner] of typeof value === "object" && value !== null ? Object.entries(value) : []) {
      if (leadsToWeb(key, inner)) return true;
      if (!isOnlyData(key, value)) values.push(inner);
    }
  return false;
}
function leadsToWeb(key, value) {
  if (["mcp_servers", "web_search_options"].includes(key)) return true;
  if (typeof value === "string") return ADDRESS_KEY.test(key) && !/^\s*data:/i.test(value) && value.includes(":");
  const tools = /tools$/.test(key) ? [value].flat().map((tool) => Object(tool)) : [];
  const namesOf = (tool) => [String(tool.type), ...Object.keys(tool)];
  return tools.some((tool) => namesOf(tool).some((name) => WEB_TOOL.test(name)));
}
function isOnlyData(key, parent) {
  return DATA_KEY.test(key) || key === "input" && parent.type === "tool_use";
}
function mostTokens(body) {
  const ofGoogle = body.generationConfig?.maxOutputTokens;
  const asked = Number(body.max_tokens ?? body.max_output_tokens ?? body.max_completion_tokens ?? ofGoogle);
  return (asked > 0 ? asked : USUAL_MOST_TOKENS) * Math.max(1, Number(body.n) || 1);
}
function unseenTokens(path, body) {
  return body.stream || path.includes(":stream") ? 0 : mostTokens(body);
}
function turnsOnWeb(args) {
  return args.some(
    (word, at) => /web.?(search|fetch)|^--search$/i.test(word) && !/disallow|disable|exclude|false|deny/i.test(`${args[at - 1]} ${word}`)
  );
}

export {
  dialectOf,
  asksForWeb,
  mostTokens,
  unseenTokens,
  turnsOnWeb
};
