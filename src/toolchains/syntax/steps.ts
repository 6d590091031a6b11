import { grammarOf } from './languages.ts';
import { childAt, isDocstring, isImport, nodesIn, partsOf, type SyntaxNode } from './nodes.ts';

/** A piece of code that runs as a whole or not at all, apart from the steps inside it. */
export interface Step {
  node: SyntaxNode;
  /** One of a block's statements, a body that has no braces, or the value of an arrow function, a closure, a `match` arm or one side of `?:`. */
  form: 'statement' | 'body' | 'value';
}

const words = (text: string): Set<string | undefined> => new Set(text.split(/\s+/));

const BLOCKS = words('program module block statement_block statement_list constructor_body');
const CASES = words(`switch_case switch_default switch_block_statement_group expression_case default_case type_case
  communication_case`);
const WITH_BODY = words(
  'if_statement else_clause for_statement for_in_statement enhanced_for_statement while_statement',
);
const WITH_VALUE = words('arrow_function closure_expression');
const BODY_FIELDS = words('body consequence alternative');
const PARTS_OF_BLOCKS = words('case_clause switch_label statement_list label else_clause elif_clause');
const DECLARATIONS = words(`interface_declaration type_alias_declaration enum_declaration function_signature module
  internal_module decorated_definition global_statement nonlocal_statement pass_statement type_alias_statement
  empty_statement ellipsis type_declaration const_declaration macro_definition extern_crate_declaration`);
const WRAPPERS = words('lexical_declaration variable_declaration expression_statement');
// The compiler works these out, or drops them.
const NEVER_RUN = words('ambient_declaration const_item static_item const_block attribute_item');
// Nothing may stand before it in a constructor.
const CONSTRUCTOR_CALL = /^(super|this) ?\(/;

/** The step that each node belongs to, in the order of the text. What only declares something is in none. */
export function stepsIn(root: SyntaxNode, path: string): Map<SyntaxNode, Step> {
  const steps = new Map<SyntaxNode, Step>();
  for (const node of nodesIn(root, neverRuns)) {
    if (declares(node)) continue;
    const form = formOf(node, grammarOf(path) === 'java');
    const step = form ? { node, form } : node.parent && steps.get(node.parent);
    if (step) steps.set(node, step);
  }
  return steps;
}

function formOf(node: SyntaxNode, isJava: boolean): Step['form'] | undefined {
  const { type, kind, field, parent } = node;
  if (!type || kind === 'comment' || kind === 'block' || PARTS_OF_BLOCKS.has(type)) return undefined;
  if (BLOCKS.has(parent?.type)) return 'statement';
  if (CASES.has(parent?.type) && (!field || field === 'body')) return 'statement';
  if (WITH_VALUE.has(parent?.type) && field === 'body') return 'value';
  // Java has no expression that does one thing and gives another.
  if (parent?.type === 'ternary_expression' && BODY_FIELDS.has(field)) return isJava ? undefined : 'value';
  if (parent?.type === 'match_arm' && field === 'value') return 'value';
  const isBody = WITH_BODY.has(parent?.type) && (BODY_FIELDS.has(field) || parent?.type === 'else_clause');
  return isBody ? 'body' : undefined;
}

function declares(node: SyntaxNode): boolean {
  const { type, kind, parent } = node;
  if (kind === 'function' || kind === 'class') return parent?.type !== 'arrow_function';
  if (!BLOCKS.has(parent?.type)) return false;
  if (isImport(node) || isDocstring(node) || CONSTRUCTOR_CALL.test(node.text)) return true;
  const value = innerValue(node);
  if (!value) return true;
  return ['function', 'class'].includes(value.kind) || DECLARATIONS.has(value.type) || Boolean(type?.endsWith('_item'));
}

/** What a statement such as `export const f = …` comes down to. Undefined for one that only exports names. */
function innerValue(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'export_statement') {
    const exported = childAt(node, 'declaration') ?? childAt(node, 'value');
    return exported && innerValue(exported);
  }
  const [only, ...others] = WRAPPERS.has(node.type) ? partsOf(node) : [];
  if (!only || others.length > 0) return node;
  return only.kind === 'variable' ? (childAt(only, 'value') ?? childAt(only, 'right') ?? node) : only;
}

function neverRuns(node: SyntaxNode): boolean {
  const isConstFunction = node.children.some(
    ({ type, text }) => type === 'function_modifiers' && /\bconst\b/.test(text),
  );
  return NEVER_RUN.has(node.type) || isConstFunction;
}
