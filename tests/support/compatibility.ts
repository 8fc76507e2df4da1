// Whether a client written against an earlier release still works. Each function lists the places where it would not.

/** A schema's alternatives, each with one type. */
function variantsOf(schema) {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap(variantsOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const holdsType = (wide, narrow) =>
  !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
const choicesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);

function tightenedLimits(sent, accepted) {
  const raised = ['minimum', 'minLength', 'minItems'].filter((name) => accepted[name] > (sent[name] ?? 0));
  const lowered = ['maximum', 'maxLength', 'maxItems'].filter((name) => accepted[name] < (sent[name] ?? Infinity));
  const choices = choicesOf(accepted);
  const lostChoice = choices && !choicesOf(sent)?.every((choice) => choices.includes(choice));
  const newPattern = accepted.pattern && accepted.pattern !== sent.pattern;
  return [...raised, ...lowered, ...(lostChoice ? ['choices'] : []), ...(newPattern ? ['pattern'] : [])];
}

/**
 * A request that `before` allowed must fit `now`, and a reply that `now` allows must fit `before`.
 * A reply may gain fields, and an enum in it may gain values.
 */
function schemaBreaks(before, now, side: 'request' | 'reply', place: string): string[] {
  const [sender, receiver] = side === 'request' ? [before, now] : [now, before];
  return variantsOf(sender).flatMap((sent) => {
    const fits = variantsOf(receiver)
      .filter((accepted) => holdsType(accepted, sent))
      .map((accepted) => {
        const [old, current] = side === 'request' ? [sent, accepted] : [accepted, sent];
        const missing = (accepted.required ?? []).filter((name) => !sent.required?.includes(name));
        return [
          ...(side === 'request' ? tightenedLimits(sent, accepted) : []).map((limit) => `${place}: tighter ${limit}`),
          ...missing
            .filter((name) => current.properties?.[name])
            .map((name) => `${place}.${name}: now ${side === 'request' ? 'required' : 'optional'}`),
          ...Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
            current.properties?.[name]
              ? schemaBreaks(field, current.properties[name], side, `${place}.${name}`)
              : `${place}.${name}: gone`,
          ),
          ...(old.items && current.items ? schemaBreaks(old.items, current.items, side, `${place}[]`) : []),
        ];
      });
    const [closest] = fits.sort((a, b) => a.length - b.length);
    return closest ?? `${place}: ${side === 'request' ? 'no longer takes' : 'may now be'} ${sent.type}`;
  });
}

const jsonOf = (part) => part?.content?.['application/json']?.schema;
const forRole = (schema, role: string) => schema.anyOf?.find(({ title }) => title === role) ?? schema;

const parametersOf = ({ parameters }) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function operationBreaks(before, now): string[] {
  if (!now) return ['gone'];
  const status = before.responses[200] ? 200 : 204;
  if (!now.responses[status]) return [`no longer answers ${status}`];
  const [oldBody, oldReply] = [jsonOf(before.requestBody), jsonOf(before.responses[status])];
  const [body = {}, reply] = [jsonOf(now.requestBody), jsonOf(now.responses[status])];
  const typesOf = (part) => Object.keys(part?.content ?? {});
  const lostTypes = (old, current) => typesOf(old).filter((type) => !typesOf(current).includes(type));
  return [
    ...before['x-roles'].filter((role) => !now['x-roles'].includes(role)).map((role) => `closed to a ${role}`),
    ...schemaBreaks(parametersOf(before), parametersOf(now), 'request', 'parameters'),
    ...(!before.requestBody && now.requestBody?.required ? ['now needs a body'] : []),
    ...lostTypes(before.requestBody, now.requestBody).map((type) => `no longer takes ${type}`),
    ...lostTypes(before.responses[status], now.responses[status]).map((type) => `no longer gives ${type}`),
    ...(oldBody ? schemaBreaks(oldBody, body, 'request', 'body') : []),
    ...(oldReply && reply ? before['x-roles'] : []).flatMap((role) =>
      schemaBreaks(forRole(oldReply, role), forRole(reply, role), 'reply', 'reply'),
    ),
  ];
}

/** Compares two OpenAPI documents. */
export function documentBreaks(before, now): string[] {
  const breaks = Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) =>
      operationBreaks(operation, now.paths[path]?.[method]).map((what) => `${method.toUpperCase()} ${path} ${what}`),
    ),
  );
  return [...new Set(breaks)];
}

/** Where `now` no longer holds what `before` did. An object may have gained fields. */
export function lostValues(before, now, place = ''): { place: string; before: unknown; now: unknown }[] {
  if (Array.isArray(before) && Array.isArray(now) && before.length === now.length) {
    return before.flatMap((item, index) => lostValues(item, now[index], `${place}[]`));
  }
  const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
  if (isObject(before) && isObject(now)) {
    return Object.keys(before).flatMap((name) => lostValues(before[name], now[name], `${place}.${name}`));
  }
  return before === now ? [] : [{ place, before, now }];
}
