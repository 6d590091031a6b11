import { getNamedType, Kind, valueFromASTUntyped } from 'graphql';

const PAGE_LIMIT = 100;
const NODE_LIMIT = 500_000;

export const isConnection = (type) => type.name.endsWith('Connection');

const cursorAt = (index) => Buffer.from(`cursor:${index}`).toString('base64');

function positionOf(cursor) {
  const match = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString());
  if (!match) throw new Error(`\`${cursor}\` does not appear to be a valid cursor.`);
  return Number(match[1]);
}

/** One page of `items`, forwards or backwards. */
export function connection(items, { first, last, after, before }) {
  let start = after ? positionOf(after) + 1 : 0;
  let end = before ? Math.min(positionOf(before), items.length) : items.length;
  if (typeof first === 'number') end = Math.min(end, start + first);
  if (typeof last === 'number') start = Math.max(start, end - last);
  const nodes = items.slice(start, end);
  return {
    totalCount: items.length,
    nodes,
    edges: () => nodes.map((node, offset) => ({ node, cursor: cursorAt(start + offset) })),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: nodes.length > 0 ? cursorAt(start) : null,
      endCursor: nodes.length > 0 ? cursorAt(end - 1) : null,
    },
  };
}

/** GitHub's limits on paging. They are judged from the query alone, so they hold even where the lists are empty. */
export function limitErrors(schema, { definitions }, given) {
  const errors = [];
  const variables = { ...given };

  function fieldsOf(selectionSet, type) {
    return (selectionSet?.selections ?? []).flatMap((selection) => {
      if (selection.kind === Kind.FIELD) return [{ field: selection, parent: type }];
      const named = ({ kind, name }) => kind === Kind.FRAGMENT_DEFINITION && name.value === selection.name.value;
      const fragment = selection.kind === Kind.FRAGMENT_SPREAD ? definitions.find(named) : selection;
      const narrowed = fragment.typeCondition ? schema.getType(fragment.typeCondition.name.value) : type;
      return fieldsOf(fragment.selectionSet, narrowed);
    });
  }

  function pageSize(field, type) {
    const pairs = field.arguments.map(({ name, value }) => [name.value, valueFromASTUntyped(value, variables)]);
    const { first, last } = Object.fromEntries(pairs);
    const sizes = [first, last].filter((size) => typeof size === 'number');
    const subject = `the \`${field.name.value}\` connection`;
    const listed = fieldsOf(field.selectionSet, type).some((child) => /^(nodes|edges)$/.test(child.field.name.value));
    if (sizes.length === 0 && listed) {
      const message = `You must provide a \`first\` or \`last\` value to properly paginate ${subject}.`;
      errors.push({ type: 'MISSING_PAGINATION_BOUNDARIES', message });
    } else if (sizes.length === 2) {
      errors.push({ message: `Passing both \`first\` and \`last\` to paginate ${subject} is not supported.` });
    } else if (sizes[0] > PAGE_LIMIT) {
      const message = `Requesting ${sizes[0]} records on ${subject} exceeds the limit of ${PAGE_LIMIT} records.`;
      errors.push({ type: 'EXCESSIVE_PAGINATION', message });
    }
    return sizes[0] ?? 0;
  }

  function countNodes(selectionSet, type) {
    let total = 0;
    for (const { field, parent } of fieldsOf(selectionSet, type)) {
      if (!field.selectionSet || field.name.value.startsWith('__')) continue;
      const child = getNamedType(parent.getFields()[field.name.value].type);
      const below = countNodes(field.selectionSet, child);
      total += isConnection(child) ? pageSize(field, child) * (1 + below) : below;
    }
    return total;
  }

  for (const operation of definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION)) {
    for (const { variable, defaultValue } of operation.variableDefinitions) {
      if (defaultValue) variables[variable.name.value] ??= valueFromASTUntyped(defaultValue);
    }
    const count = countNodes(operation.selectionSet, schema.getRootType(operation.operation));
    if (count > NODE_LIMIT) {
      const message = `This query requests up to ${count} possible nodes which exceeds the maximum limit of 500,000.`;
      errors.push({ type: 'MAX_NODE_LIMIT_EXCEEDED', message });
    }
  }
  return errors;
}
