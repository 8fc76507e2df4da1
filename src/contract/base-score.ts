/** The criteria share what the base leaves of 100, so it leaves them at least a point. */
export const HIGHEST_BASE_SCORE = 99;
