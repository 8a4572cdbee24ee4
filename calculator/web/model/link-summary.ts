/** Reads the result that a shared link carries beside its game, to show until Python has loaded. */
import * as v from "valibot";

const LINK_VERSION = "1.";
/** Far above any real game. A longer link could inflate to gigabytes, so it waits for Python. */
const MAX_CHARACTERS = 20_000;
const MAX_PLAYERS = 16;

const bySeat = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.maxLength(MAX_PLAYERS));
const Integer = v.pipe(v.number(), v.integer());

const Summary = v.object({
  game: v.string(),
  title: v.nullable(v.string()),
  players: bySeat(v.string()),
  totals: bySeat(v.nullable(Integer)),
  ranks: bySeat(v.nullable(Integer)),
  winners: bySeat(Integer),
  over: v.boolean(),
  target: v.nullable(Integer),
});

export type LinkSummary = v.InferOutput<typeof Summary>;

/** Undefined for a link with no summary, or a damaged one. Python then says which it is. */
export async function readLinkSummary(fragment: string): Promise<LinkSummary | undefined> {
  if (!fragment.startsWith(LINK_VERSION) || fragment.length > MAX_CHARACTERS) return undefined;
  try {
    const base64 = fragment.slice(LINK_VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return v.parse(Summary, (await new Response(json).json()).summary);
  } catch {
    return undefined;
  }
}
