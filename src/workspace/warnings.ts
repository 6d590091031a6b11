import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import { findExecutable } from '../exec/process.ts';
import { loopbackPort } from '../exec/sandbox/hosts.ts';
import { listeningPorts } from '../exec/sandbox/ports.ts';
import type { Repository } from '../git/repository.ts';

interface Setup {
  repository: Repository;
  environments: Environments;
  config: Pick<Config, 'network' | 'notify'>;
  onRunner: boolean;
}

/** What in a project's set-up defeats the sandbox, or will not work in it. */
export async function sandboxWarnings({ repository, environments, config, onRunner }: Setup): Promise<string[]> {
  const { root } = repository;
  const filters = await repository.git.ask([
    'config',
    '--get-regexp',
    String.raw`^filter\..*\.(clean|smudge|process)$`,
  ]);
  // A person's checkout receives the accepted work.
  const notify = config.notify && !onRunner ? [`notify ${config.notify}`] : [];
  const outside = [...notify, ...(filters?.split('\n') ?? [])].flatMap((line) => {
    const [name, program = '', ...args] = line.split(/[\s"']+/);
    const files = [findExecutable(program, environments.project, root), ...args.map((word) => resolve(root, word))];
    const own = files.find((file) => file?.startsWith(`${root}/`) && existsSync(file));
    return own
      ? `"${name}" runs outside the sandbox, and uses ${own.slice(root.length + 1)}, which an agent can change. Move that out of the checkout.`
      : [];
  });
  const listening = listeningPorts();
  const silent = (config.network ?? []).filter(
    (entry) => loopbackPort(entry) && !listening.includes(Number(loopbackPort(entry))),
  );
  return [
    ...outside,
    ...silent.map(
      (entry) =>
        `Nothing listens on ${entry}. Start that server first or, if "setup" starts it, take it out of "network".`,
    ),
  ];
}
