import { join } from 'node:path';
import * as z from 'zod';
import template from '../../../prompts/setup.md';
import { agentHomes, chooseAgent } from '../../agents/choose.ts';
import type { AgentRun } from '../../agents/job.ts';
import { runThroughProxy } from '../../agents/proxy/run.ts';
import { forAttempt } from '../../config/resolve.ts';
import { configSchema } from '../../config/schema.ts';
import { inTemporaryFolder, isLink, readIfFile } from '../../git/files.ts';
import { decode } from '../../text/encoding.ts';
import { LIMITS } from '../../text/limits.ts';
import { oneLine, visible } from '../../text/visible.ts';
import { Workspace } from '../../workspace/workspace.ts';
import type { Trial } from './prove.ts';

const answerSchema = z.object({
  setup: configSchema.shape.setup,
  gates: configSchema.shape.gates,
  problem: z.string().optional(),
});

export type Answer = z.infer<typeof answerSchema>;

export interface Question {
  tried: string;
  failure: string;
  workflows: string;
}

const TIMEOUT_MS = 15 * 60_000;

/** Has a fresh agent work out `setup` and gates in a private tree, for `budget` dollars at most. */
export async function askAgent(
  trial: Trial,
  question: Question,
  budget: number,
): Promise<{ answer: Answer; cost?: number }> {
  const { repository, config, environments, signal, onProgress } = trial;
  const agent = chooseAgent(config, environments.agent, repository.root);
  const workspace = await Workspace.open({
    ...trial,
    branch: await repository.git.currentBranch(),
    onRunner: false,
    takesOnlyDependencies: true,
    detectedSetup: 'never',
    agents: agentHomes(environments.agent),
    emit: () => {},
  });
  try {
    const files = await workspace.git.text(['write-tree', '--missing-ok']);
    await workspace.trust(files);
    const worker = await workspace.worker(1);
    const tree = await worker.main({ tree: files });
    await tree.show(files, { head: await workspace.git.commitOf('HEAD') });
    worker.transcript.open('propose');
    return await inTemporaryFolder(async (scratch) => {
      const reportFile = join(scratch, 'report.json');
      const values: Record<string, string> = { ...question, report_file: reportFile };
      const prompt = template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
      const [model, effort] = [forAttempt(config.model, 1), forAttempt(config.effort, 1)];
      const finished = await runThroughProxy(
        agent,
        tree,
        {
          request: { model, effort, budget, shellTimeout: config['gate-timeout'], scratch, env: environments.agent },
          env: { RALPH_PHASE: 'setup', RALPH_REPORT: reportFile, RALPH_MODEL: model, RALPH_EFFORT: effort },
          prompt: environments.secrets.redact(prompt),
          root: tree.path,
          extraArgs: config['agent-args'] ?? [],
          timeout: Math.min(TIMEOUT_MS, config['iteration-timeout']),
          idleTimeout: config['idle-timeout'],
          signal,
          onActivity: (activity) => activity.kind === 'tool' && onProgress(`  ${oneLine(activity.text, 100)}`),
        },
        { sandbox: worker.sandbox, warn: onProgress },
      );
      const clean = (text: string): string => environments.secrets.redact(visible(text));
      return { answer: readAnswer(reportFile, finished, clean), cost: finished.usage.cost };
    }, tree.temp);
  } finally {
    await workspace.close();
  }
}

function readAnswer(path: string, { fault, endedBy }: AgentRun, clean: (text: string) => string): Answer {
  try {
    // A link could lead to a file that the sandbox hides.
    const bytes = isLink(path) ? undefined : readIfFile(path, { what: 'The answer', bytes: LIMITS.reportBytes });
    if (!bytes) return { problem: fault?.message ?? (endedBy ? 'It did not finish in time.' : 'It gave no answer.') };
    return answerSchema.parse(
      JSON.parse(decode(bytes), (_, value) => (typeof value === 'string' ? clean(value) : (value ?? undefined))),
    );
  } catch {
    return { problem: 'Its answer is not a JSON object with "setup" and "gates".' };
  }
}
