import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import { IndexAccess, Literal, type Logical } from '@actions/expressions/ast';
import { TokenType } from '@actions/expressions/lexer';
import { truthy } from '@actions/expressions/result';

/** What is known of `matrix`, `env`, `inputs` and the rest, before any run. */
export type Contexts = Record<string, unknown>;

type Value = data.ExpressionData;

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
const SECRET = /\$\{\{[^}]*\b(secrets\b|github\.token)/i;
const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
// GitHub reads a key that these lack as empty. In any other context, a missing key is one that only a run knows.
const COMPLETE = ['matrix', 'inputs'];
// Gates start without CI's cache, on a pull request that has no label.
const ASSUMED = new Map<string, Value>([
  ['cache-hit', new data.StringData('')],
  ['labels', new data.Array()],
]);
/** The functions that a runner adds to the language, in a run where all has passed so far. */
const FUNCTIONS = new Map([
  runnerFunction('always', () => new data.BooleanData(true)),
  runnerFunction('success', () => new data.BooleanData(true)),
  runnerFunction('failure', () => new data.BooleanData(false)),
  runnerFunction('cancelled', () => new data.BooleanData(false)),
  runnerFunction('hashfiles', unknown),
]);

export const isUnresolved = (text: string): boolean => text.includes('${{');
export const hasSecret = (text: string): boolean => SECRET.test(text);

/** Fills in each expression that can be worked out, and leaves the others as they are. */
export function resolve(text: string, contexts: Contexts): string {
  return text.replace(EXPRESSION, (whole, expression: string) => {
    const value = evaluate(expression, contexts);
    return value?.primitive ? value.coerceString() : whole;
  });
}

export function resolveAll(values: Record<string, string> | undefined, contexts: Contexts): Record<string, string> {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, contexts)]));
}

/** A value that is one expression, as the list or the map that it gives. Any other comes back as it is. */
export function resolveData(value: unknown, contexts: Contexts): unknown {
  const expression = typeof value === 'string' ? /^\$\{\{(.*)\}\}$/s.exec(value.trim())?.[1] : undefined;
  const json =
    expression && evaluate(expression, contexts) && evaluate(`toJSON(${expression})`, contexts)?.coerceString();
  // Scalars are text, as in the rest of a workflow.
  return json ? JSON.parse(json, (_, one) => (typeof one === 'object' ? one : String(one))) : value;
}

/** Whether an `if` holds. Undefined when only a run can tell. */
export function holds(condition: string | undefined, contexts: Contexts): boolean | undefined {
  if (condition === undefined) return undefined;
  const value = evaluate(`(${condition.replace(EXPRESSION, '($1)')})`, contexts);
  return value && truthy(value);
}

/** Undefined when only a run can tell, or when the expression is not valid. */
function evaluate(expression: string, contexts: Contexts): Value | undefined {
  return unlessUnknown(() => {
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, [...FUNCTIONS.values()]).parse();
    const evaluator = new EarlyEvaluator(tree, new PartialDictionary(...pairsOf(contexts, false)), FUNCTIONS);
    // A plain look-up may give another expression, which is how a secret is followed through `env` and `inputs`.
    return tree instanceof IndexAccess ? evaluator.visitIndexAccess(tree) : evaluator.evaluate();
  });
}

/** GitHub's evaluator, for the time before a run. It throws where a value is not known yet. */
class EarlyEvaluator extends Evaluator {
  protected override eval(node: Expr): Value {
    const value = super.eval(node);
    return isUnresolved(value.coerceString()) ? unknown() : value;
  }

  override visitLiteral({ literal }: Literal): Value {
    return literal instanceof data.StringData ? scalarOf(literal.value) : literal;
  }

  override visitIndexAccess(node: IndexAccess): Value {
    const key = node.index instanceof Literal ? node.index.literal.coerceString() : '';
    return unlessUnknown(() => super.visitIndexAccess(node)) ?? ASSUMED.get(key) ?? unknown();
  }

  /** One operand that decides is enough, whatever the unknown ones come to. */
  override visitLogical({ operator, args }: Logical): Value {
    const values = args.map((operand) => unlessUnknown(() => this.eval(operand)));
    const deciding = values.find((value) => value && truthy(value) === (operator.type === TokenType.OR));
    if (deciding) return deciding;
    return values.includes(undefined) ? unknown() : (values.at(-1) ?? unknown());
  }
}

class PartialDictionary extends data.Dictionary {
  override get(key: string): Value {
    return super.get(key) ?? unknown();
  }
}

function pairsOf(values: object, isComplete: boolean): { key: string; value: Value }[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key, value: dataOf(value, isComplete || COMPLETE.includes(key)) }));
}

function dataOf(value: unknown, isComplete: boolean): Value {
  if (Array.isArray(value)) return new data.Array(...value.map((item) => dataOf(item, isComplete)));
  if (typeof value !== 'object' || value === null) return scalarOf(String(value));
  const pairs = pairsOf(value, isComplete);
  return isComplete ? new data.Dictionary(...pairs) : new PartialDictionary(...pairs);
}

/** A workflow's scalars are all read as text, so `true` and `'true'` have to be the same value. */
function scalarOf(text: string): Value {
  return text === 'true' || text === 'false' ? new data.BooleanData(text === 'true') : new data.StringData(text);
}

function runnerFunction(name: string, call: () => Value) {
  return [name, { name, minArgs: 0, maxArgs: Infinity, call }] as const;
}

function unknown(): never {
  throw new Error('Only a run knows this value.');
}

function unlessUnknown(compute: () => Value): Value | undefined {
  try {
    return compute();
  } catch {
    return undefined;
  }
}
