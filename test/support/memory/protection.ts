import { RefusedContent } from '../../../src/git/publisher.ts';
import type { Files } from './trees.ts';

export const SECRET = 'LOOKS_LIKE_A_KEY';

/** Refuses a commit that holds the secret, and names the lines as GitHub's push protection does. */
export function refuseSecrets(files: Files): void {
  const places = Object.entries(files).flatMap(([path, text]) =>
    text.split('\n').flatMap((line, index) => (line.includes(SECRET) ? `remote:   path: ${path}:${index + 1}` : [])),
  );
  const words = ['remote: error: GH013: Repository rule violations found', 'remote: - Push cannot contain secrets'];
  if (places.length > 0) throw new RefusedContent('The push was refused.', [...words, ...places].join('\n'));
}
