export function fizzbuzz(n) {
  if (!Number.isInteger(n) || n < 1) throw new RangeError('n must be a whole number, 1 or more');
  return (n % 3 ? '' : 'Fizz') + (n % 5 ? '' : 'Buzz') || String(n);
}

export function sequence(count) {
  if (!Number.isInteger(count) || count < 0) throw new RangeError('count must be a whole number, 0 or more');
  return Array.from({ length: count }, (_, index) => fizzbuzz(index + 1));
}
