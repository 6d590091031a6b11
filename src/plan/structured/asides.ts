import type { Aside } from '../other-orders.ts';
import type { OtherList } from './record.ts';

/** What a list beside the tasks may say of their order, as `executionOrder` or `dependencies` do. */
export function asidesOf({ key, line, records }: OtherList): Aside[] {
  const rows = records.map(({ fields }) => fields.map(({ value }) => (typeof value === 'object' ? '' : String(value))));
  const aside = { key, line, owners: [] };
  // No one can tell which way `{ "from": "A", "to": "B" }` points, so it stands for both.
  const edges = rows.flatMap(([one = '', other]) => {
    if (other === undefined) return [];
    return [
      { ...aside, lead: one, value: other },
      { ...aside, lead: other, value: one },
    ];
  });
  if (edges.length > 0) return edges;
  const value = rows.join(', ');
  // In a map of lists, the last key is the task that the list is about.
  const [, parent, lead] = /^([^.]+)\.(.+)/.exec(key) ?? [];
  return [{ ...aside, value }, ...(parent ? [{ ...aside, key: parent, value, lead }] : [])];
}
