import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Document, parseDocument } from 'yaml';
import { inTemporaryFolder, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import { type Change, STYLE } from './changes.ts';

const FIRST_INDENT = /^ +(?=[\w'"])/m;
const LIST_AT_KEYS_COLUMN = /^( *)steps:\s*\n\1- /m;

/**
 * The text of `document` with these changes. Printing a document lays all of it out anew, so git carries only the
 * difference between two prints over to the text as its author wrote it.
 */
export async function withChanges(
  text: string,
  document: Document,
  changes: readonly Pick<Change, 'apply'>[],
  git: Git,
): Promise<string> {
  const style = {
    ...STYLE,
    indent: FIRST_INDENT.exec(text)?.[0].length ?? 2,
    indentSeq: !LIST_AT_KEYS_COLUMN.test(text),
  };
  const before = document.toString(style);
  for (const { apply } of changes) apply?.();
  const after = document.toString(style);

  const merged = await inTemporaryFolder((folder) => {
    const paths = [text, before, after].map((content, index) => {
      const path = join(folder, `${index}.yml`);
      writeFile(path, content);
      return path;
    });
    // The text differs from the first print in layout alone, so the changes win each conflict.
    return git.bytes(['merge-file', '--stdout', '--theirs', ...paths]);
  });
  // Lines in two layouts may not fit together.
  return saysTheSame(merged.toString(), after) ? merged.toString() : after;
}

function saysTheSame(text: string, other: string): boolean {
  const document = parseDocument(text);
  return document.errors.length === 0 && isDeepStrictEqual(document.toJS(), parseDocument(other).toJS());
}
