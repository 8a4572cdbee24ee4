/** A player keeps one colour from game to game. tokens.css has the colours themselves. */
export const COLOUR_COUNT = 8;

const ALL = [...Array(COLOUR_COUNT).keys()];

/**
 * Each seat's colour, as an index. A seat gets its `wanted` colour unless an earlier seat wants it
 * too. Otherwise it gets the colour least used at this table, and then least used in `otherGames`.
 */
export function assignColours(wanted: Array<number | undefined>, otherGames: number[]): number[] {
  const colours = wanted.map((colour, seat) =>
    wanted.indexOf(colour) === seat ? colour : undefined,
  );
  const uses = (list: Array<number | undefined>, colour: number) =>
    list.filter((other) => other === colour).length;
  return colours.map((colour, seat) => {
    colours[seat] =
      colour ??
      ALL.toSorted(
        (a, b) => uses(colours, a) - uses(colours, b) || uses(otherGames, a) - uses(otherGames, b),
      )[0];
    return colours[seat] ?? 0;
  });
}

/** Gives a seat the next free colour. At a full table it swaps with the next colour's owner. */
export function withNextColour(colours: number[], seat: number): number[] {
  const own = colours[seat] ?? 0;
  const following = ALL.map((step) => (own + 1 + step) % COLOUR_COUNT);
  const next = following.find((colour) => !colours.includes(colour)) ?? (own + 1) % COLOUR_COUNT;
  return colours.map((colour) => (colour === next ? own : colour)).with(seat, next);
}
