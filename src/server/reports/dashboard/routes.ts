import { readAcademy } from '../../people/academy.ts';
import { defineHandlers } from '../../platform/http/handlers.ts';
import { failedMarking, recentSubmissions, stepsTaken, unsubmittedWork, waitingAnswers } from './queries.ts';

export const dashboardHandlers = defineHandlers({
  'GET /dashboard': async (_request, { db }) => ({
    setup: { academy: (await readAcademy(db)).name !== '', ...(await stepsTaken(db)) },
    waiting: await waitingAnswers(db),
    failed: await failedMarking(db),
    unsubmitted: await unsubmittedWork(db),
    recent: await recentSubmissions(db),
  }),
});
