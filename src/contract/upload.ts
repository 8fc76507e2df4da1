import * as z from 'zod';

/** The query of a call that declares `upload`. The name is only ever shown: a file is read by its content. */
export const uploadQuery = z.object({ file_name: z.string().max(500).optional() });
