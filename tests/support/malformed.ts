// Values that a JSON schema allows, and ways to spoil them.
import fc from 'fast-check';

/** JSON that `JSON.stringify` cannot write. `toJson` puts it in the place of its name. */
const RAW_JSON = {
  '<overflow>': '1e999',
  '<deep array>': `${'['.repeat(5_000)}${']'.repeat(5_000)}`,
  '<deep object>': `${'{"a":'.repeat(2_000)}1${'}'.repeat(2_000)}`,
  '<prototype>': '{"__proto__":{"role":"teacher"},"constructor":{"prototype":{"role":"teacher"}}}',
};

export const toJson = (value): string =>
  (JSON.stringify(value) ?? '').replace(/"(<[a-z ]+>)"/g, (quoted, name) => RAW_JSON[name] ?? quoted);

const NUMBERS = [0, -1, 0.5, 1e-7, 5e-324, 32_768, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e39, 1e308, -1e308];
// biome-ignore format: one line a kind
const TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', '가\udc00', '\r\n\t', '\u202e\ufeff', '👨‍👩‍👧', '가'.normalize('NFD'), 'İß',
  '%', '\\', "'; --", '(*[', '$&', '\\u0000', '__proto__', 'constructor', 'NaN', '1e3', '-0', '99999999999999999999',
  '(99999999999자 내외, 99999999999점)', '(0자, 0점)', '<u>$$\\frac{', 'a'.repeat(40_001),
];
// biome-ignore format: one line a kind
const DATES = [
  '0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '0099-01-01T00:00:00Z', '1800-01-01T00:00:00Z',
  '9999-12-31T23:59:59.999Z', '2999-12-31T23:59:59-23:59', '+275760-09-13T00:00:00Z', '2026-02-30T00:00:00Z',
];
const ANY = [undefined, null, true, [], [null], [[]], {}, ...Object.keys(RAW_JSON), 1, 'a', -1, '\0'];

/** Distinct syllables, since an index row that compresses well hides its size. */
const longText = (length: number) =>
  Array.from({ length }, (_, n) => String.fromCharCode(0xac00 + ((n * n * 31 + n * 7919) % 11_172))).join('');

const firstOf = (schema) => (schema.anyOf ? firstOf(schema.anyOf[0]) : schema);

/** Where the fields of one name get their value. Undefined leaves it to the schema. */
type Known = (name: string) => Promise<unknown>;

/** A place in a value, with the schema that describes it. */
interface Spot {
  holder: object;
  key: string | number;
  schema;
}

let made = 0;

/** A valid value with the optional fields that `wants` picks. Every place in it is added to `spots`. */
export async function validValue(described, name: string, making: { known: Known; wants(): boolean; spots: Spot[] }) {
  const schema = firstOf(described);
  const fill = async (holder, key, fieldName, fieldSchema, isRequired) => {
    if (isRequired || making.wants()) {
      holder[key] = (await making.known(fieldName)) ?? (await validValue(fieldSchema, fieldName, making));
    }
    making.spots.push({ holder, key, schema: firstOf(fieldSchema) });
    return holder;
  };
  if (schema.enum || schema.const) return schema.const ?? schema.enum.at(making.wants() ? 0 : -1);
  if (schema.items) return fill([], 0, `${name}[]`, schema.items, true);
  if (schema.properties) {
    const object = {};
    for (const [key, field] of Object.entries(schema.properties)) {
      await fill(object, key, key, field, schema.required?.includes(key) ?? false);
    }
    return object;
  }
  const type = [schema.type].flat()[0];
  if (type === 'boolean') return making.wants();
  if (type !== 'string') return schema.minimum ?? 1;
  return schema.format === 'email' ? 'student@example.com' : `text-${String(++made).padStart(5, '0')}`;
}

/** Mostly of the right type and at the schema's own edges, since those get past validation. */
export function spoiled({ holder, key, schema }: Spot): fc.Arbitrary<unknown> {
  const { minimum = 0, maximum = 100, maxLength = 20_000, maxItems = 300 } = schema;
  const value = holder[key];
  const type = [schema.type].flat()[0];
  let alike: unknown[] = [{ ...value, ['__proto__']: { role: 'teacher' } }, { ...value, unknown: 1 }, {}];
  if (type === 'integer' || type === 'number') alike = [...NUMBERS, minimum, maximum, maximum, maximum + 1];
  if (type === 'string') alike = [...TEXTS, longText(maxLength), longText(maxLength + 1), '😀'.repeat(maxLength / 2)];
  if (schema.format === 'date-time') alike = DATES;
  if (type === 'array') alike = [0, 2, maxItems, maxItems + 1].map((length) => Array(length).fill(value?.[0]));
  return fc.oneof(
    { arbitrary: fc.constantFrom(...alike), weight: 3 },
    { arbitrary: fc.constantFrom(...ANY), weight: 1 },
  );
}

/** A body cut short, with a byte changed, with bytes before it, or replaced by noise. */
export const damaged = (bytes: Buffer): fc.Arbitrary<Buffer> =>
  fc.oneof(
    fc.nat(bytes.length).map((length) => bytes.subarray(0, length)),
    fc
      .tuple(fc.nat(bytes.length), fc.nat(255))
      .map(([at, byte]) => Buffer.from(bytes.map((old, n) => (n === at ? byte : old)))),
    fc.constantFrom('\ufeff', '\0', '%PDF-', 'PK\x03\x04').map((head) => Buffer.concat([Buffer.from(head), bytes])),
    fc.uint8Array({ maxLength: 200 }).map((noise) => Buffer.from(noise)),
  );

// biome-ignore format: one list
export const CONTENT_TYPES = [
  '', ';', 'text/plain', 'application/json', 'application/json; charset=utf-16', 'application/octet-stream',
  'application/x-www-form-urlencoded', 'multipart/form-data; boundary=',
];

export const BAD_ESCAPES = ['%', '%zz', '%00', '%ff', '%ED%A0%80', '1&limit=1&limit=2', '1&__proto__[a]=1'];
