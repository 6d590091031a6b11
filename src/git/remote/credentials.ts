import type { Setting } from '../git.ts';

export interface TokenSource {
  current(): string;
  /** Call when `refused` was not accepted. True if there is another to try. */
  fallBack(refused: string): boolean;
}

/** A repository on a server, and the way in. */
export interface Server {
  url: string;
  token: TokenSource;
}

export function authorization(token: string): string {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
}

/** What lets git into the repository's server, for its submodules too, and into no other. */
export function credentials({ url, token }: Server): Setting[] {
  const { origin, hostname } = new URL(url);
  return [
    // An empty value clears a header that the checkout saved.
    ...[`${origin}/`, url].flatMap((scope): Setting[] => [
      [`http.${scope}.extraheader`, ''],
      [`http.${scope}.extraheader`, `Authorization: ${authorization(token.current())}`],
    ]),
    [`url.${origin}/.insteadOf`, `git@${hostname}:`],
    ['credential.helper', ''],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '60'],
  ];
}
