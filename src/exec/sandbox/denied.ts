import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { blockedMessage } from '../../journal/blocked.ts';
import { formatList } from '../../text/format.ts';
import { isWithin } from '../path.ts';

const SUDO = /^sudo: .*(no new privileges|must be owned by uid 0|effective uid is not 0)/m;
const IS_READ_ONLY = /Read-only file system|EROFS/i;
const IS_MISSING = /^.*(no such file|not found|ENOENT|does not exist|cannot (find|open|stat)).*$/gim;
const PATH = /(\.\.)?\/[^\s:'"`,()]+/g;

export interface Denials {
  /** The entries of `network` that the job has lacked. */
  hosts: readonly string[];
  keptOut: readonly string[];
  /** The folders that start empty, and what is let into them. */
  emptied: readonly string[];
  shown: readonly string[];
  cwd: string;
  home: string | undefined;
}

/** What the sandbox has denied a job that failed, as far as that shows, and how to allow it. */
export function describeDenied(
  output: string,
  { hosts, keptOut, emptied, shown, cwd, home }: Denials,
): string | undefined {
  if (SUDO.test(output))
    return "In the sandbox sudo cannot work. Move that command to a step of the workflow before Ralph's, or run it yourself first.";
  if (hosts.length > 0) return blockedMessage(hosts);

  const isHidden = (path: string): boolean =>
    emptied.some((folder) => path !== folder && isWithin(path, folder)) &&
    !shown.some((one) => isWithin(path, one) || isWithin(one, path)) &&
    existsSync(path);
  const named = [...new Set(output.match(IS_MISSING)?.join('\n').match(PATH))];
  // The line may go into a file that others share.
  const missing = named.filter((path) => isHidden(resolve(cwd, path))).map((path) => path.replace(`${home}/`, '~/'));
  if (missing.length > 0)
    return `The sandbox does not show ${formatList(missing)}. If the agent may read that too, add \`allow-read: [${missing.slice(0, 5).join(', ')}]\` to the configuration.`;

  const words = new Set(output.match(/\w+/g));
  const names = keptOut.filter((name) => words.has(name));
  if (names.length > 0)
    return `The sandbox keeps out variables that look secret. To pass them on, add \`allow-env: [${names.join(', ')}]\` to the configuration.`;
  return IS_READ_ONLY.test(output)
    ? 'In the sandbox only the tree, the home folder, tools and temporary folders can be written to. Do that before Ralph runs, or add the folder to "allow-read".'
    : undefined;
}
