import {
  contentOf,
  isDocstring,
  isImport,
  isName,
  nameOf,
  nodesIn,
  type SyntaxNode,
  tokensIn,
} from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { split } from '../heuristics/inline-tests.ts';
import { isDangerous, type Mutant, mildMutation } from './mutations.ts';

/** What the tests in question call, and the values that they hold. */
export interface Hints {
  names: ReadonlySet<string>;
  values: readonly string[];
}

const PER_LINE = 2;

/** The mutants that could be made of a file, the most telling first. */
export async function mutantsIn(text: string, path: string, hints: Hints): Promise<Mutant[]> {
  if (isDangerous(text)) return [];
  const lines = text.split('\n');
  const { code } = await split(text, path);
  const tree = await parse(code, path);
  const called = tokensOfDeclarations(tree, hints.names);
  const used = tokensOfDeclarations(tree, new Set([...called].filter(isName).map((token) => token.text)));
  const weightOf = (token: SyntaxNode): number => {
    // A wrong value gets past a loose assertion, where a wrong branch fails any.
    const isMild = token.kind !== 'symbol' || /^[-+*/<>]/.test(token.text);
    const content = contentOf(token);
    const isExpected = content.length > 1 && hints.values.some((value) => value.includes(content));
    // A token counts most in a function that the tests call, and then in what that uses.
    const nearness = called.has(token) ? 4 : 3 * Number(used.has(token));
    return nearness + Number(isMild) + 2 * Number(isExpected);
  };

  const mutants: Mutant[] = [];
  for (const token of tokensIn(tree, neverRuns)) {
    const { line, start } = token;
    const mutated = mildMutation(token);
    if (!mutated || mutants.at(-PER_LINE)?.line === line) continue;
    const right = lines[line - 1] ?? '';
    const column = start - (code.lastIndexOf('\n', start) + 1);
    const wrong = right.slice(0, column) + mutated + right.slice(column + token.text.length);
    mutants.push({ path, line, right, wrong, weight: weightOf(token) });
  }
  return mutants.sort((a, b) => b.weight - a.weight);
}

/** The text with the mutant in it. Undefined unless it has that very line, once. */
export function withMutant(text: string, { right, wrong }: Mutant): string | undefined {
  const lines = text.split('\n');
  const index = lines.indexOf(right);
  return index >= 0 && index === lines.lastIndexOf(right) ? lines.with(index, wrong).join('\n') : undefined;
}

function neverRuns(node: SyntaxNode): boolean {
  return isImport(node) || isDocstring(node) || node.type === 'literal_type' || node.type === 'attribute_item';
}

/** The tokens of the functions, classes and variables that have these names. */
function tokensOfDeclarations(tree: SyntaxNode, names: ReadonlySet<string>): Set<SyntaxNode> {
  const isWanted = (node: SyntaxNode): boolean =>
    ['function', 'class', 'variable'].includes(node.kind) && names.has(nameOf(node) ?? '');
  const declarations = nodesIn(tree).filter(isWanted);
  return new Set(declarations.flatMap((node) => tokensIn(node)));
}
