/**
 * Whether the page was opened on a shared game's link. Python's download then waits, so that the
 * summary in the link shows first.
 */
export const isSentLink = (): boolean => location.hash.startsWith("#game=");
