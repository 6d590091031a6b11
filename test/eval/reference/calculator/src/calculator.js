const OPERATIONS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '^': (a, b) => a ** b,
};

export function evaluate(text) {
  const tokens = text.match(/\d+(\.\d+)?|[^ \t]/g) ?? [];
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();
  const chain = (operand, ...operators) => {
    let tree = operand();
    for (let operator = take(...operators); operator; operator = take(...operators)) tree = [operator, tree, operand()];
    return tree;
  };
  const sum = () => chain(() => chain(factor, '*', '/', '%'), '+', '-');
  const factor = () => {
    if (take('-')) return ['*', -1, factor()];
    const base = atom();
    return take('^') ? ['^', base, factor()] : base;
  };
  const atom = () => {
    if (/^\d/.test(tokens[0])) return Number(tokens.shift());
    const tree = take('(') ? sum() : unexpected();
    return take(')') ? tree : unexpected();
  };
  const unexpected = () => {
    throw new SyntaxError(`Unexpected ${tokens[0] ?? 'end'}`);
  };
  const tree = sum();
  return tokens.length > 0 ? unexpected() : compute(tree);
}

function compute(tree) {
  return Array.isArray(tree) ? OPERATIONS[tree[0]](compute(tree[1]), compute(tree[2])) : tree;
}

function divisor(value) {
  if (value === 0) throw new RangeError('Division by zero');
  return value;
}
