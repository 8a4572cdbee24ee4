/** A player keeps one colour from game to game. tokens.css has the colours themselves. */
export const COLOUR_COUNT = 8;

/** A newcomer gets the least used colour. If two at a table have the same, the second gives way. */
export function assignColours(names: string[], known: Map<string, number>): number[] {
  const wanted = names.map((name) => known.get(name));
  const colours = wanted.map((colour, seat) =>
    wanted.indexOf(colour) === seat ? colour : undefined,
  );
  const uses = (list: Array<number | undefined>, colour: number) =>
    list.filter((other) => other === colour).length;
  const elsewhere = [...known.values()];
  return colours.map((colour, seat) => {
    colours[seat] =
      colour ??
      [...Array(COLOUR_COUNT).keys()].sort(
        (a, b) => uses(colours, a) - uses(colours, b) || uses(elsewhere, a) - uses(elsewhere, b),
      )[0];
    return colours[seat] ?? 0;
  });
}
