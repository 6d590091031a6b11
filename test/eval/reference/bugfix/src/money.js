export function parseMoney(text) {
  if (!/^-?\d+(\.\d{1,2})?$/.test(text)) throw new SyntaxError(`"${text}" is not an amount`);
  return Math.round(Number(text) * 100);
}

export function formatMoney(cents) {
  return (cents / 100).toFixed(2);
}
