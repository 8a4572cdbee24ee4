/** The example game is stored like any other, under an id that marks it. */

export const EXAMPLE_ID = "example";

export const isExample = (id: string | undefined): boolean => id?.split("-")[0] === EXAMPLE_ID;
