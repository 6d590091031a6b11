import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { toolPath } from './tools.js';

const description = JSON.parse(readFileSync(toolPath('openapi'), 'utf8'));
const options = { strict: false, validateFormats: false, allErrors: true };
// In a URL, everything is text.
const [inBody, inUrl] = [new Ajv(options), new Ajv({ ...options, coerceTypes: true })];
const validators = new Map();

/** With the fewest placeholders first, since `/issues/comments` also fits `/issues/{issue_number}`. */
const OPERATIONS = Object.entries(description.paths)
  .flatMap(([template, methods]) => Object.entries(methods).map(([method, spec]) => operation(method, template, spec)))
  .sort((a, b) => a.names.length - b.names.length);

/** What is wrong with a REST request by GitHub's OpenAPI description. */
export function restFaults({ method, url, body }) {
  const { pathname, searchParams } = new URL(url.replace(/^\/api\/v3(?=\/)/, ''), 'http://127.0.0.1');
  const found = OPERATIONS.find((candidate) => candidate.method === method && candidate.pattern.test(pathname));
  if (!found) return ['no such operation'];
  if (!validators.has(found)) validators.set(found, compile(found));

  const values = found.pattern.exec(pathname).slice(1).map(decodeURIComponent);
  const path = Object.fromEntries(found.names.map((name, index) => [name, values[index]]));
  const needsBody = body !== undefined || found.requestBody?.required;
  const parts = { path, query: Object.fromEntries(searchParams), ...(needsBody && { body }) };
  const faults = Object.entries(parts).flatMap(([part, value]) => {
    const isValid = validators.get(found)[part];
    return isValid(value) ? [] : isValid.errors.map((error) => describe(part, error));
  });
  return found.deprecated ? ['deprecated', ...faults] : faults;
}

function operation(method, template, { parameters: listed = [], requestBody, deprecated }) {
  const parameters = listed.map(follow);
  const names = [...template.matchAll(/\{(.+?)\}/g)].map(([, name]) => name);
  const takesSlashes = (name) => parameters.some((one) => one.name === name && one['x-multi-segment']);
  const source = template.replace(/\{(.+?)\}/g, (_, name) => (takesSlashes(name) ? '(.+)' : '([^/]+)'));
  return {
    method: method.toUpperCase(),
    pattern: new RegExp(`^${source}$`),
    names,
    parameters,
    requestBody,
    deprecated,
  };
}

function compile({ parameters, requestBody }) {
  const schemaOf = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(here.map(({ name, schema }) => [name, schema]));
    return closed({ type: 'object', properties, required: here.filter((one) => one.required).map(({ name }) => name) });
  };
  return {
    path: inUrl.compile(schemaOf('path')),
    query: inUrl.compile(schemaOf('query')),
    body: inBody.compile(closed(requestBody?.content['application/json']?.schema ?? false)),
  };
}

/** Inlines references, and forbids unlisted keys: GitHub ignores a misspelt one, which would hide the mistake. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const schema = Object.fromEntries(Object.entries(follow(node)).map(([key, value]) => [key, closed(value)]));
  return schema.type === 'object' && schema.properties ? { additionalProperties: false, ...schema } : schema;
}

function follow(node) {
  if (!node.$ref) return node;
  const [, , section, name] = node.$ref.split('/');
  return description.components[section][name];
}

function describe(part, { instancePath, message, params }) {
  return `${part}${instancePath} ${message}${params.additionalProperty ? `: ${params.additionalProperty}` : ''}`;
}
