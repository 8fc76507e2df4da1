import * as z from 'zod';

const rosterStudent = z.object({ name: z.string(), identity_number: z.string(), class_name: z.string().nullable() });
export type RosterStudent = z.output<typeof rosterStudent>;

export const roster = z.object({
  students: z.array(rosterStudent),
  problems: z.array(z.object({ row: z.number(), text: z.string(), reason: z.string() })),
});
export type Roster = z.output<typeof roster>;
