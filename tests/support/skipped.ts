// Runs in place of a test project whose needs this machine does not meet, to say so.
import { inject, test } from 'vitest';

test('these tests', ({ skip }) => {
  const reason = `need ${inject('missing')}`;
  if (process.env.NONSUL_TEST_NO_SKIP) throw new Error(`Skipping is forbidden, and these tests ${reason}.`);
  console.warn(`Skipped: these tests ${reason}.`);
  skip(reason);
});
