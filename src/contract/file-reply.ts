import * as z from 'zod';

export interface FileReply<Type extends string = string> {
  contentType: Type;
  /** A stream, for a file too large to hold in memory. */
  bytes: Uint8Array | AsyncIterable<Uint8Array>;
  /** With a name the browser saves the file; without one it shows it. */
  downloadAs?: string;
}

const declaredTypes = new WeakMap<z.ZodType, readonly string[]>();

/** The `reply` of a call that sends a file of one of these content types. Its handler returns a `FileReply`. */
export function fileReply<const Type extends string>(...types: Type[]): z.ZodType<FileReply<Type>, FileReply<Type>> {
  const schema = z.custom<FileReply<Type>>((file) => types.includes((file as FileReply<Type>).contentType));
  declaredTypes.set(schema, types);
  return schema;
}

/** Undefined for a reply that is JSON. */
export const fileTypesOf = (reply: z.ZodType) => declaredTypes.get(reply);
