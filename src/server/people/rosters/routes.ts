import { publicAddress } from '../../platform/http/address.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { parseInSandbox } from '../../platform/import-sandbox.ts';
import { userView } from '../user-views.ts';
import { inviteClass, listClasses } from './classes.ts';
import { compareRoster, importRoster } from './import-roster.ts';

export const rosterHandlers = defineHandlers({
  'POST /rosters/preview': async ({ file, query }, { db }) => {
    const { students, ...remarks } = await parseInSandbox('roster', file, query.file_name);
    return { entries: await compareRoster(db, students), ...remarks };
  },

  'POST /rosters': ({ body, actor }, { db, now }) => importRoster(db, body.students, { by: actor.name, at: now() }),

  'GET /classes': async (_, { db }) => ({ items: await listClasses(db) }),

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
