import { passwordsIn, withoutLogins } from '../text/secrets.ts';

// A package manager's settings name its registries, which every job needs, and may hold the tokens for them.

// A comment often keeps an old token.
const COMMENT = /^[ \t]*[#;].*\n?|<!--[\s\S]*?-->/gm;
const XML_LOGINS = /<(servers|proxies|properties|packageSourceCredentials|apikeys)>[\s\S]*?<\/\1>/g;
const SECRET_KEY =
  /(?:token|pass(?:word|wd|phrase)?|secret|auth(?:ident|orization)?|(?:api|access)_?key|"(?:key|access|refresh))/
    .source;
// In INI, TOML, YAML, JSON and XML, and after the word in a `.netrc`.
const SECRET_VALUE = new RegExp(
  String.raw`(?:${SECRET_KEY}["']?[ \t]*[=:>]|\bpassword )[ \t]*["']?(?:Bearer |Basic )?([^\s"'<,]+)`,
  'gi',
);

/** The text without its secrets, and those. */
export function readSettings(text: string): { shown: string; secrets: string[] } {
  const valuesIn = (part: string): string[] => [...part.matchAll(SECRET_VALUE)].map(([, value = '']) => value);
  const lines = withoutLogins(text.replace(COMMENT, '').replace(XML_LOGINS, '')).split('\n');
  const shown = lines.filter((line) => valuesIn(line).length === 0).join('\n');
  return { shown, secrets: [...valuesIn(text), ...passwordsIn(text)] };
}
