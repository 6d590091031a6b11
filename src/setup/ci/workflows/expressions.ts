/** What is known of `matrix`, `env`, `inputs` and the rest, before any run. */
export type Contexts = Record<string, unknown>;

/** Undefined is a value that only a run knows. */
type Value = string | undefined;

const TOKEN = /'(?:[^']|'')*'|[\w*-]+(?:\.[\w*-]+|\[[^\]]*\])*|&&|\|\||[=!<>]=|\S/g;
const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
// GitHub reads a key that these lack as empty.
const COMPLETE = ['matrix', 'inputs'];

const FUNCTIONS: Record<string, (...values: string[]) => string | boolean> = {
  always: () => true,
  success: () => true,
  failure: () => false,
  cancelled: () => false,
  contains: (whole = '', part = '') => whole.toLowerCase().includes(part.toLowerCase()),
  startswith: (whole = '', part = '') => whole.toLowerCase().startsWith(part.toLowerCase()),
  endswith: (whole = '', part = '') => whole.toLowerCase().endsWith(part.toLowerCase()),
  format: (pattern = '', ...values) => pattern.replace(/\{(\d+)\}/g, (_, index) => values[index] ?? ''),
  fromjson: (json = '') => json,
};

export const isUnresolved = (text: string): boolean => text.includes('${{');
export const hasSecret = (text: string): boolean => /\$\{\{[^}]*\b(secrets\b|github\.token)/i.test(text);

/** Fills in each expression that can be worked out, and leaves the others as they are. */
export function resolve(text: string, contexts: Contexts): string {
  return text.replace(
    EXPRESSION,
    (whole, expression: string) => lookUp(expression.trim(), contexts) ?? evaluate(expression, contexts) ?? whole,
  );
}

export function resolveAll(values: Record<string, string> | undefined, contexts: Contexts): Record<string, string> {
  return Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, contexts)]));
}

/** Whether an `if` holds. Undefined when only a run can tell. */
export function holds(condition: string | undefined, contexts: Contexts): boolean | undefined {
  return condition === undefined ? undefined : truth(evaluate(condition.replace(EXPRESSION, '($1)'), contexts));
}

function truth(value: Value): boolean | undefined {
  return value === undefined ? undefined : !['', 'false', '0'].includes(value);
}

function lookUp(path: string, contexts: Contexts): Value {
  if (!/^[a-z]+(\.[\w*-]+|\[[^\]]*\])+$/i.test(path)) return undefined;
  // Gates start without CI's cache, on a pull request that has no label.
  if (/\.cache-hit$|\.labels\.\*\.name$/.test(path)) return '';
  const keys = path.match(/[\w*-]+/g) ?? [];
  const value = keys.reduce<unknown>((within, key) => (within as Contexts | undefined)?.[key], contexts);
  if (typeof value === 'string') return value;
  const [context = ''] = keys;
  return value === undefined && COMPLETE.includes(context) && contexts[context] ? '' : undefined;
}

function evaluate(expression: string, contexts: Contexts): Value {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? '') ? tokens.shift() : undefined;

  function either(): Value {
    const left = both();
    if (!take('||')) return left;
    const right = either();
    return truth(left) ? left : left !== undefined || truth(right) ? right : undefined;
  }
  function both(): Value {
    const left = comparison();
    if (!take('&&')) return left;
    const right = both();
    return truth(left) === false ? left : left !== undefined || truth(right) === false ? right : undefined;
  }
  function comparison(): Value {
    const left = operand();
    const operator = take('==', '!=', '<', '<=', '>', '>=');
    if (!operator) return left;
    const right = operand();
    if (left === undefined || right === undefined) return undefined;
    const isEqual = left.toLowerCase() === right.toLowerCase();
    if (/^[=!]/.test(operator)) return `${isEqual === (operator === '==')}`;
    return `${isEqual ? operator.endsWith('=') : Number(left) < Number(right) === operator.startsWith('<')}`;
  }
  function operand(): Value {
    const token = tokens.shift() ?? '';
    if (token === '!') {
      const value = truth(operand());
      return value === undefined ? undefined : `${!value}`;
    }
    if (token === '(') return values()[0];
    if (token.startsWith("'")) return token.slice(1, -1).replaceAll("''", "'");
    if (/^(true|false|null|[\d.]+)$/.test(token)) return token === 'null' ? '' : token;
    if (take('(')) {
      const given = values();
      const name = token.toLowerCase();
      if (!Object.hasOwn(FUNCTIONS, name) || given.includes(undefined)) return undefined;
      return `${FUNCTIONS[name]?.(...(given as string[]))}`;
    }
    const value = lookUp(token, contexts);
    return value !== undefined && isUnresolved(value) ? undefined : value;
  }
  function values(): Value[] {
    const found: Value[] = [];
    while (tokens.length > 0 && !take(')')) if (!take(',')) found.push(either());
    return found;
  }

  const value = either();
  return tokens.length === 0 ? value : undefined;
}
