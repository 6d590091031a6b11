import { parseMoney } from './money.js';
import { split } from './split.js';

export function balances(bills) {
  const people = new Map();
  const add = (name, cents) => people.set(name, (people.get(name) ?? 0) + cents);
  for (const { payer, amount, shares } of bills) {
    const cents = parseMoney(amount);
    const parts = split(cents, Object.values(shares));
    add(payer, cents);
    for (const [index, name] of Object.keys(shares).entries()) add(name, -parts[index]);
  }
  return Object.fromEntries(people);
}
