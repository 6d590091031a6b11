export function split(cents, weights) {
  if (cents < 0) return split(-cents, weights).map((share) => -share);
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const total = sum(weights);
  if (total === 0) throw new RangeError('Nobody has a share');
  const shares = weights.map((weight) => Math.floor((cents * weight) / total));
  const loss = (index) => (cents * weights[index]) % total;
  const byLoss = [...weights.keys()].sort((a, b) => loss(b) - loss(a));
  for (const index of byLoss.slice(0, cents - sum(shares))) shares[index] += 1;
  return shares;
}
