import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  buildClientSchema,
  getOperationAST,
  getVariableValues,
  NoDeprecatedCustomRule,
  parse,
  specifiedRules,
  validate,
} from 'graphql';
import { limitErrors } from '../support/github/graphql/connections.js';
import { ROOT } from '../support/machine.js';

const SCHEMA_FILE = join(ROOT, 'node_modules/@octokit/graphql-schema/schema.json');
const schema = buildClientSchema(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')), { assumeValid: true });

/** What is wrong with a GraphQL request by GitHub's schema and its limits on paging. */
export function graphqlFaults({ method, body }) {
  if (method !== 'POST') return ['not a POST'];
  return errorsOf(body).map(({ message }) => message);
}

function errorsOf({ query, variables = {}, operationName }) {
  let document;
  try {
    document = parse(query);
  } catch (error) {
    return [error];
  }
  const invalid = validate(schema, document, [...specifiedRules, NoDeprecatedCustomRule]);
  if (invalid.length > 0) return invalid;
  const { variableDefinitions } = getOperationAST(document, operationName);
  return getVariableValues(schema, variableDefinitions, variables).errors ?? limitErrors(schema, document, variables);
}
