import * as z from 'zod';
import { UserError } from '../../contract/errors.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Reads variables one by one. A blank one is unset; a bad one stops the start with a sentence that names it. */
export function settingsReader(env: Environment) {
  function read<Value>(name: string, schema: z.ZodType<Value>, expected: string): Value | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const parsed = schema.safeParse(text);
    // The value is left out of the message, since it may be a secret.
    if (!parsed.success) throw new UserError(`설정 ${name}의 값이 올바르지 않습니다(필요한 값: ${expected}).`);
    return parsed.data;
  }

  return {
    read,
    text: (name: string) => read(name, z.string(), '글자'),
    flag: (name: string) => read(name, z.stringbool(), 'true 또는 false'),
    integer: (name: string, min: number, max: number) =>
      read(name, z.coerce.number().int().min(min).max(max), `${min}부터 ${max}까지의 정수`),
    choice: <const Choice extends string>(name: string, choices: readonly Choice[]) =>
      read(name, z.enum(choices), `${choices.join(', ')} 중 하나`),
    webAddress: (name: string) =>
      read(name, z.url({ protocol: /^https?$/ }), 'http:// 또는 https://로 시작하는 주소')?.replace(/\/+$/, ''),
  };
}
