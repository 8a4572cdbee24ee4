/** A sent link first shows its summary. Python's download would slow that, so it starts after. */
export const isSentLink = (): boolean => location.hash.startsWith("#game=");
