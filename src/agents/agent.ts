import type { Activity } from '../journal/events.ts';
import type { Tokens } from '../journal/records.ts';
import type { ServiceName } from './proxy/services.ts';

/** What an iteration asks of an agent's CLI, apart from the prompt, which goes to its stdin. */
export interface AgentRequest {
  model: string | undefined;
  effort: string | undefined;
  /** US dollars left in the run; infinite when there is no cap. */
  budget: number;
  /** How long one of the agent's own shell commands may take, in milliseconds. */
  shellTimeout: number;
  /** A folder outside the repository. The report is written there, so the agent must be let in. */
  scratch: string;
  /** The job's environment, as the agent gets it. */
  env: NodeJS.ProcessEnv;
  proxy?: {
    /** Where its models are. */
    gateways: readonly Gateway[];
    /** Whether it may have the provider search the web. */
    allowsWeb: boolean;
    /** It reaches only listed hosts, so whatever else its CLI asks for would only be blocked, and named. */
    isOffline: boolean;
    /** The job's own variables. */
    given: NodeJS.ProcessEnv;
  };
}

/** Where a model service is, and a key for it that no variable holds. */
export interface Gateway {
  name: string;
  url?: string;
  key?: string;
  /** What `url` leads to already ends in a version, like `/v1`. */
  isVersioned?: boolean;
}

/** The classes of failure, the same for every agent. The message names the cause and, where there is one, the fix. */
export interface Fault {
  /**
   * - `paused`: a usage limit or an outage, which passes by itself
   * - `error`: a bad key, no credit or an unknown model, which a person must fix
   * - `budget`: the agent stopped at the budget that it was given
   * - `failed`: anything else, which costs an attempt
   */
  kind: 'paused' | 'error' | 'budget' | 'failed';
  message: string;
  /** When a usage limit resets, as an ISO time. */
  resumeAt?: string;
}

export interface Usage {
  tokens?: Tokens;
  /** US dollars. */
  cost?: number;
  /** The agent's own figure was lost, and this one comes from its tokens. */
  estimated?: boolean;
  /** The largest share of the model's context that one request took, from 0 to 1. */
  contextShare?: number;
}

/** Reads one process's output. Fields decide; what the model says never does. */
export interface OutputReader {
  /** Takes one line of JSON from stdout. Unknown events give nothing. */
  read(event: unknown): Activity[];
  /** A fault that waiting cannot fix, as soon as it shows. The process is then ended. */
  hopeless(): Fault | undefined;
  /** Why the process did not succeed, given its exit code; undefined when it did. */
  fault(code: number | undefined): Fault | undefined;
  usage(): Usage;
}

/** One agent CLI. */
export interface AgentCli {
  /** For people: "Claude Code". */
  title: string;
  executable: string;
  /** The npm package that the Action installs, and the script in it that npm may skip. */
  npm: { name: string; version: string; postinstall?: string };
  /** Variables that give it access to a model, the one that wins first. */
  credentials: readonly string[];
  /** The services whose keys it needs, and those that its own settings place or have a key for. */
  services(request: Pick<AgentRequest, 'env' | 'model'>): ServiceName[];
  gateways?(request: Pick<AgentRequest, 'env' | 'model'>, extra: readonly string[]): Gateway[];
  /** The file that keeps a person signed in, any others that say who they are, and the hosts that it then talks to. */
  login(env: NodeJS.ProcessEnv): { file: string; others?: string[]; hosts: string[] };
  /** What else it reads in the home folder. Its history is no part of that. */
  settings(env: NodeJS.ProcessEnv): string[];
  /** Which of AGENTS.md and CLAUDE.md it puts before its model unasked, of those that the repository has. */
  readsItself(present: readonly string[]): string[];
  reportsCost: boolean;
  takesEffort: boolean;
  /** `extra` is `agent-args`. `env` holds only additions to the request's. */
  invocation(request: AgentRequest, extra: readonly string[]): { args: string[]; env: NodeJS.ProcessEnv };
  reader(): OutputReader;
}
