export function parseMoney(text) {
  if (!/^-?\d+(\.\d{1,2})?$/.test(text)) throw new SyntaxError(`"${text}" is not an amount`);
  return Math.trunc(Number(text) * 100);
}

export function formatMoney(cents) {
  return `${Math.trunc(cents / 100)}.${String(Math.abs(cents) % 100).padStart(2, '0')}`;
}
