import { stringify } from 'yaml';
import { formatList } from '../../text/format.ts';
import type { Proposal } from '../propose.ts';
import { UNFORMATTED } from './linters.ts';
import { servicePorts, sharedServices } from './services.ts';

const TITLE = '# Ralph\'s configuration. Its manual\'s reference lists the keys, and "ralph doctor" checks them.';

const yaml = (values: Record<string, unknown>): string => stringify(values, { lineWidth: 0 }).trimEnd();
const commented = (values: Record<string, unknown>): string => yaml(values).replace(/^/gm, '# ');

/** A short configuration, with the proposed gates and what `flags` set. An `inherited` key is left out, so that
 * it holds, unless the project's services need another value. */
export function configFile(
  { gates, setup, isSetupDetected, canWaitForCi, runner }: Proposal,
  flags: Record<string, unknown>,
  inherited: Record<string, unknown> = {},
): string {
  const chosen = { ...inherited, ...flags };
  const agent =
    'agent-command' in flags ? 'command' : 'agent' in inherited || 'agent-command' in inherited ? undefined : 'claude';
  const given = { ...(agent && { agent }), ...flags };
  const unlessChosen = (comment: string, values: Record<string, unknown>): string => {
    const left = Object.entries(values).filter(([key, value]) => value !== undefined && !(key in chosen));
    return left.length > 0 ? `# ${comment}\n${commented(Object.fromEntries(left))}` : '';
  };
  const sections = [
    Object.keys(given).length > 0 && yaml(given),
    Object.keys(gates).length > 0
      ? `# A task is ticked only when each of these exits 0.\n${yaml({ gates })}`
      : `# No gate was found. Until one is named here or detected, no run ends as done.\n${commented({ gates: { test: 'make test' } })}`,
    isSetupDetected || 'setup' in chosen
      ? unlessChosen('On a runner, this installs the dependencies. Once set here, it also runs on your machine.', {
          setup,
        })
      : `# This installs the dependencies, at the start and when they change. It also runs for a build on your machine.\n${yaml({ setup })}`,
    !('parallel' in flags) && parallelSection(runner, 'parallel' in inherited),
    sandboxSection(runner, chosen, 'network' in flags),
    !('cleanup' in chosen) &&
      `# Finished work loses its .ralph/ folder, which stays in the branch's history.\n${yaml({ cleanup: true })}`,
    canWaitForCi &&
      !('wait-for-checks' in chosen) &&
      `# A pull request is done only once your CI has passed on it.\n${yaml({ 'wait-for-checks': '30m' })}`,
    unlessChosen('The limits of one run. Cost is in US dollars.', {
      'max-iterations': 20,
      'max-time': '5h',
      'max-cost': 25,
    }),
  ];
  return `${TITLE}\n${UNFORMATTED}${sections.filter(Boolean).join('\n\n')}\n`;
}

function parallelSection(runner: Proposal['runner'], isInherited: boolean): string {
  const shared = formatList(sharedServices(runner));
  if (shared)
    return `# One task at a time, since tests that share your CI's services (${shared}) would disturb each other.\n# To raise this, have them pick a database by RALPH_WORKER.\n${yaml({ parallel: 1 })}`;
  return isInherited
    ? ''
    : `# Tasks that do not depend on each other run side by side, this many at once.\n${yaml({ parallel: 3 })}`;
}

function sandboxSection(runner: Proposal['runner'], chosen: Record<string, unknown>, isNetworkGiven: boolean): string {
  if ((chosen.isolation ?? 'strict') !== 'strict') return '';
  const ports = isNetworkGiven ? [] : servicePorts(runner);
  const lines = [
    // A list here replaces the inherited one.
    ports.length > 0 && yaml({ network: [...new Set([chosen.network ?? [], ports].flat())] }),
    ports.length === 0 && !('network' in chosen) && '# network: [example.com, "*.example.com", localhost:5432]',
  ].filter(Boolean);
  const comment = '# The agent never holds its key, and reaches only package registries and what "network" lists.';
  return lines.length > 0 ? [comment, ...lines].join('\n') : '';
}
