import { publicAddress } from '../../platform/http/address.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { parseInSandbox } from '../../platform/import-sandbox.ts';
import { userView } from '../user-views.ts';
import { archivedNotes, compareRoster, importRoster } from './import-roster.ts';
import { inviteClass } from './invite-class.ts';

export const rosterHandlers = defineHandlers({
  'POST /rosters/preview': async ({ file, query }, { db }) => {
    const { students, ...remarks } = await parseInSandbox('roster', file, query.file_name);
    const notes = [...(remarks.notes ?? []), ...(await archivedNotes(db, students))];
    return { entries: await compareRoster(db, students), ...remarks, ...(notes.length > 0 && { notes }) };
  },

  'POST /rosters': ({ body, actor }, { db, now }) => importRoster(db, body.students, { by: actor.name, at: now() }),

  'POST /classes/invites': async ({ body, http }, { db, config, now }) => {
    const invited = await inviteClass(db, body.class_name, now());
    const address = publicAddress(config, http.request);
    return {
      items: invited.map(({ student, code, expiresAt }) => ({
        ...userView(student),
        url: `${address}/invite/${code}`,
        expires_at: expiresAt,
      })),
    };
  },
});
