import { childAt, isDocstring, partsOf, type SyntaxNode, tokensIn } from '../../toolchains/syntax/nodes.ts';
import type { Find, ParsedFile } from './file.ts';

const CONSTANT =
  /^(true|false|True|False|None|null|nil|pass|-?\d[\d.]*|'[^']*'|"[^"]*"|\[\]|\{\}|Ok\(\(\)\)|(Vec|String)::new\(\)|vec!\[\])(, nil)?$/;
const DISCARD = /^((let )?_(, _)* =|void|del) \(?[\w, ]+\)?;?$/;
const WRAPPERS = ['export_statement', 'lexical_declaration', 'variable_declarator', 'decorated_definition'];

/** Functions that ignore what they are given. A method or a callback may have to take what it has no use for. */
export function findStubs({ nodes, added }: ParsedFile): Find[] {
  return nodes.filter(isTopLevelFunction).flatMap((node): Find[] => {
    const note = describeStub(node);
    const line = note && tokensIn(node).find((token) => token.kind !== 'symbol' && added.has(token.line))?.line;
    return note && line ? [{ kind: 'stub', line, note }] : [];
  });
}

function describeStub(node: SyntaxNode): string | undefined {
  const parameters = partsOf(childAt(node, 'parameters'));
  const [only, ...others] = statementsIn(childAt(node, 'body')).filter(({ text }) => !DISCARD.test(text));
  if (!only || others.length > 0 || !/^[a-zA-Z]/.test(parameters[0]?.text ?? '')) return undefined;
  const answer = only.text.replace(/^return |;$/g, '');
  return CONSTANT.test(answer) ? 'The function gives one answer, whatever it is given' : undefined;
}

function statementsIn(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node || isDocstring(node)) return [];
  return node.kind === 'block' ? partsOf(node).flatMap(statementsIn) : [node];
}

function isTopLevelFunction(node: SyntaxNode): boolean {
  if (node.kind !== 'function' || node.type === 'method_declaration') return false;
  let holder = node.parent;
  while (holder?.type && WRAPPERS.includes(holder.type)) holder = holder.parent;
  return holder?.parent === undefined;
}
