import type { Layer } from '../../config/layers.ts';
import { ACTION_FOLDER, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import type { Address } from '../../git/remote/address.ts';
import { visible } from '../../text/visible.ts';
import { detectProject } from '../../toolchains/detect.ts';
import { asConfig } from '../proposal.ts';
import { propose } from '../propose.ts';
import { actionCopy } from './action-copy.ts';
import type { Terminal } from './ask.ts';
import { configFile } from './config-file.ts';
import { type Part, writePart } from './files.ts';
import { fromCi } from './from-ci.ts';
import { hookAdvice } from './hooks.ts';
import { actionlintAdvice, ignoreCopy, largeFileAdvice, unlinted } from './linters.ts';
import { workflowFile } from './workflow.ts';

interface Choices {
  root: string;
  packageRoot: string;
  origin: Address | undefined;
  /** The published Action to use, in place of a copy. */
  uses: string | undefined;
  force: boolean;
  defaults: Layer;
  /** The repository's file, if it is kept. */
  existing: Layer | undefined;
  chosen: Layer;
  /** As a run on GitHub will have it. */
  config: Config;
}

interface Written {
  gates: NonNullable<Config['gates']>;
  waitsForCi: boolean;
}

/** Writes the workflow, the configuration and the Action's copy, and says what it found on the way. */
export function writeFiles(choices: Choices, terminal: Terminal): Written {
  const { root, packageRoot, origin, uses, force, defaults, existing, chosen, config } = choices;
  const proposal = propose(root);
  const parts: Part[] = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: unlinted(root, workflowFile({ uses, ...proposal.runner, config, origin })) }],
    [CONFIG_PATH, { [CONFIG_PATH]: unlinted(root, configFile(proposal, chosen.values, defaults.values)) }],
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);
  for (const part of parts) terminal.say(writePart(root, part, force));
  for (const line of uses ? [] : [ignoreCopy(root), largeFileAdvice(root)]) if (line) terminal.say(line);

  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(', ')}. Set them in ${CONFIG_PATH}.`);
  const found = fromCi(proposal.ci);
  if (found) terminal.say(`\n${found}`);
  if (existing && proposal.ci.used.length > 0)
    terminal.say(`"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`);
  const proposed = Object.keys(proposal.gates).length > 0 ? asConfig(proposal.gates) : (config.gates ?? {});
  const gates = existing ? (config.gates ?? detectProject(root).gates) : proposed;
  if (!existing && proposal.setup && !proposal.isSetupDetected && !config.setup)
    terminal.say(`\nSetup, which also runs on your machine:\n${visible(proposal.setup).replace(/^/gm, '  ')}`);
  for (const advice of [...hookAdvice(root, gates), actionlintAdvice(root)]) if (advice) terminal.say(`\n${advice}`);
  return { gates, waitsForCi: !existing && proposal.canWaitForCi };
}
