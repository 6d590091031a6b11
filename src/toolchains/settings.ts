import { passwordsIn, withoutLogins } from '../text/secrets.ts';

// A package manager's settings name its registries, which every job needs, and may hold the tokens for them.

// A comment often keeps an old token.
const COMMENT = /^[ \t]*[#;].*\n?|<!--[\s\S]*?-->/gm;
const XML_LOGINS = /<(servers|proxies|properties|packageSourceCredentials|apikeys)>[\s\S]*?<\/\1>/g;
const SECRET_LINE = /^[^=\n]*?(auth|token|passw|secret|credential|api_?key|extraheader)[\w-]*["']?\s*[=:> ].*\n?/gim;
const LAST_VALUE = /([^\s"'=>]+?)["',]*(<\/\w+>| *\/>)?\s*$/;

/** The text without its secrets, and those. */
export function readSettings(text: string): { shown: string; secrets: string[] } {
  const values = (text.match(SECRET_LINE) ?? []).flatMap((line) => LAST_VALUE.exec(line.slice(-2000))?.[1] ?? []);
  const shown = withoutLogins(text.replace(COMMENT, '').replace(XML_LOGINS, '').replace(SECRET_LINE, ''));
  return { shown, secrets: [...values, ...passwordsIn(text)] };
}
