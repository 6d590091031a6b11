import { readFileSync } from 'node:fs';
import { buildClientSchema, execute, getNamedType, parse, validate } from 'graphql';
import { Refusal } from '../refusal.js';
import { connection, isConnection, limitErrors } from './connections.js';
import { rootNode } from './root.js';

// Importing the package would parse this file twice and build a schema that it does not export.
const SCHEMA_FILE = new URL('../../../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);

let schema;

/** Runs a query against GitHub's published schema. As on GitHub, a bad one is still a 200, with `errors`. */
export async function serveGraphql(world, { body, viewer }) {
  schema ??= buildClientSchema(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')), { assumeValid: true });
  const { query = '', variables, operationName } = body ?? {};
  let document;
  try {
    document = parse(query);
  } catch (error) {
    return { body: { errors: [error] } };
  }
  const invalid = validate(schema, document);
  if (invalid.length > 0) return { body: { errors: invalid } };
  const excessive = limitErrors(schema, document, variables ?? {});
  if (excessive.length > 0) return { body: { errors: excessive } };

  const rootValue = rootNode({ ...world, viewer });
  const result = await execute({
    schema,
    document,
    rootValue,
    variableValues: variables,
    operationName,
    fieldResolver,
  });
  const errors = result.errors?.map((error) => {
    return { type: error.originalError instanceof Refusal ? error.originalError.type : undefined, ...error.toJSON() };
  });
  return { body: { data: result.data, errors } };
}

/** A node's field is a value or a function of the arguments. A connection's is an array, which is paged here. */
function fieldResolver(node, args, _context, { parentType, fieldName, returnType }) {
  // A silent null would pass for an answer.
  if (!(fieldName in node)) throw new Error(`The local GitHub does not resolve ${parentType.name}.${fieldName}`);
  const value = typeof node[fieldName] === 'function' ? node[fieldName](args) : node[fieldName];
  if (!isConnection(getNamedType(returnType))) return value;
  return Promise.resolve(value).then((items) => connection(items, args));
}
