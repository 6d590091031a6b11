import { grammarOf } from '../../toolchains/syntax/languages.ts';
import type { SyntaxNode } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { MOST_PROBES } from '../../toolchains/syntax/probes.ts';
import { type Step, stepsIn } from '../../toolchains/syntax/steps.ts';
import { addedHunks } from '../edits.ts';
import type { Basis, Case } from '../evidence/case.ts';
import { isHandWritten } from '../paths.ts';

/** A source file that the work adds lines to. */
export interface ChangedFile {
  path: string;
  mode: string | undefined;
  text: string;
  added: ReadonlySet<number>;
  /** Undefined for a language with no grammar, and for a file that is passed over. */
  code?: Code;
  /** It has a grammar, and is generated or too large. */
  isPassedOver: boolean;
}

export interface Code {
  root: SyntaxNode;
  /** The step of each node that starts on an added line. */
  stepOf: Map<SyntaxNode, Step>;
  /** The added lines that can run, each with the steps that have a part of it. */
  lines: Map<number, Set<Step>>;
}

// In characters. Their trees are all held at once.
const MOST_PARSED = 2_000_000;
// No one expects tests of these.
const NOT_SHIPPED = /^_?(bench(mark)?(e?s)?|examples?|docs?)[./]/;

export async function changedCode({ referee, work, sources }: Case<Basis>): Promise<ChangedFile[]> {
  const files: ChangedFile[] = [];
  let room = { characters: MOST_PARSED, probes: MOST_PROBES };
  const edits = (await sources()).filter(({ path, kind }) => kind !== 'deleted' && !NOT_SHIPPED.test(path));
  const wanted = new Set(edits.map(({ path }) => path));
  // With their inline tests, which `sources` leaves out.
  const texts = new Map((await work.read((path) => wanted.has(path))).map(({ path, after }) => [path, after]));
  const modes = new Map((await referee.trees.diff(work.from, work.to)).map(({ path, mode }) => [path, mode]));
  for (const edit of edits) {
    const { path } = edit;
    const text = texts.get(path) ?? '';
    const added = new Set(
      addedHunks(edit).flatMap(({ line, lines }) => lines.flatMap((one, index) => (one.trim() ? line + index : []))),
    );
    if (added.size === 0) continue;
    const hasGrammar = grammarOf(path) !== undefined && !/\.d\.[cm]?ts$/.test(path);
    const canParse = hasGrammar && isHandWritten(edit) && !edit.isAbridged && text.length < room.characters;
    const code = canParse ? codeOf(await parse(text, path), path, added) : undefined;
    const probes = code ? stepsOf(code).length : 0;
    const fits = code && probes <= room.probes;
    if (code) room = { characters: room.characters - text.length, probes: room.probes - (fits ? probes : 0) };
    files.push({
      path,
      mode: modes.get(path),
      text,
      added,
      code: fits ? code : undefined,
      isPassedOver: hasGrammar && !fits,
    });
  }
  return files;
}

/** In the order of the text, the outer before the inner. */
export function stepsOf({ lines }: Code): Step[] {
  const steps = new Set([...lines.values()].flatMap((own) => [...own]));
  return [...steps].sort((a, b) => a.node.start - b.node.start || b.node.text.length - a.node.text.length);
}

function codeOf(root: SyntaxNode, path: string, added: ReadonlySet<number>): Code {
  const code: Code = { root, stepOf: new Map(), lines: new Map() };
  for (const [node, step] of stepsIn(root, path)) {
    if (!added.has(node.line)) continue;
    code.stepOf.set(node, step);
    // A line of brackets, or one such as `} else {`, does nothing.
    const isValue = node.type !== undefined && node.children.length === 0 && node.kind !== 'comment';
    if (isValue || node === step.node) code.lines.set(node.line, (code.lines.get(node.line) ?? new Set()).add(step));
  }
  // `name: () => value` has run only if the function has, whatever holds it.
  for (const [line, steps] of code.lines) {
    const starting = [...steps].filter(({ node }) => node.line === line);
    if (starting.length > 0) code.lines.set(line, new Set(starting));
  }
  return code;
}
