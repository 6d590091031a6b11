export function split(cents, weights) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) throw new RangeError('Nobody has a share');
  return weights.map((weight) => Math.round((cents * weight) / total));
}
