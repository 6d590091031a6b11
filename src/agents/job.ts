import type { Job } from '../exec/executor.ts';
import type { Exit } from '../exec/supervise.ts';
import type { Activity } from '../journal/events.ts';
import type { AgentRequest, Fault, Usage } from './agent.ts';

export interface AgentJob extends Pick<Job, 'hosts' | 'ownFiles'> {
  request: AgentRequest;
  prompt: string;
  /** The repository's root, as the agent sees it. */
  root: string;
  /** The variables that tell it of its task. */
  env: NodeJS.ProcessEnv;
  extraArgs: readonly string[];
  timeout: number;
  idleTimeout: number;
  signal: AbortSignal;
  onActivity(activity: Activity): void;
}

export interface AgentRun {
  endedBy: Exit['endedBy'];
  fault: Fault | undefined;
  usage: Usage;
  /** The end of what it printed that was not an event. */
  output: string;
}
