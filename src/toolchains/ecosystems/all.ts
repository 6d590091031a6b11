import { deno } from './deno.ts';
import { dotnet } from './dotnet.ts';
import { elixir } from './elixir.ts';
import { go } from './go.ts';
import { jvm } from './jvm.ts';
import { node } from './node.ts';
import { php } from './php.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';

/** In the order in which their gates run. */
export const ECOSYSTEMS = { node, python, rust, go, jvm, ruby, php, dotnet, elixir, deno };
export type EcosystemName = keyof typeof ECOSYSTEMS;
