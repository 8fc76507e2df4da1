/** Korea keeps no summer time. */
const SEOUL_OFFSET_MS = 9 * 60 * 60 * 1000;

/** A date whose UTC fields read as a clock in Seoul does, for formats that have no zone. */
export const onSeoulClock = (moment: Date) => new Date(moment.getTime() + SEOUL_OFFSET_MS);
