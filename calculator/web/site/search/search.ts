/**
 * The search's worker. Training takes half a second on a phone, so it is done off the page's thread.
 * It answers each message, in order.
 */
import type { Entry, IndexFile, Stemmer } from "./index-file";
import { type Answer, createRanking } from "./ranking";
import { wordsOf } from "./words";

const EXCERPT_LENGTH = 140;

export interface Question {
  /** The URL of the language's search.json. */
  index: string;
  query: string;
}

/** A text in pieces. Those at odd places match the query. */
export type Marked = string[];

export interface Result extends Pick<Entry, "topic" | "status"> {
  href: string;
  title: Marked;
  text: Marked;
  isWhole: boolean;
}

export interface Reply {
  found: Result[];
  /** The usual disputes, when nothing is typed or found. */
  common: Result[];
}

let loading: Promise<(query: string) => Reply> | undefined;

// The reply is undefined if the index could not be loaded.
addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  loading ??= load(data.index);
  postMessage(await loading.then((search) => search(data.query)).catch(() => undefined));
});

async function load(index: string): Promise<(query: string) => Reply> {
  const file: IndexFile = await (await fetch(index)).json();
  const module: { stemmer?: Stemmer } = file.stemmer
    ? await import(new URL(file.stemmer, index).href)
    : {};
  const home = new URL(".", index).href;
  const common = file.common.flatMap((it) => file.entries.filter(({ address }) => address === it));
  let rank: ((query: string) => Answer) | undefined;
  const train = () => {
    rank ??= createRanking(file, module.stemmer);
    return rank;
  };
  setTimeout(train); // after the first reply, which needs no ranking if nothing is typed

  const result = (entry: Entry, isWhole = false, answer?: Answer): Result => ({
    href: home + entry.address,
    topic: entry.topic,
    status: entry.status,
    title: marked(entry.title, answer),
    text: marked(isWhole ? entry.text : excerpt(entry.text), answer),
    isWhole,
  });

  return (query) => {
    const answer = query ? train()(query) : undefined;
    const found = answer?.found.map((it, at) => result(it, !at && answer.isWellAhead, answer));
    return found?.length
      ? { found, common: [] }
      : { found: [], common: common.map((it) => result(it)) };
  };
}

function marked(text: string, answer: Answer | undefined): Marked {
  const matches = wordsOf(text).filter(({ folded }) => answer?.matchesQuery(folded));
  const cuts = [0, ...matches.flatMap(({ start, end }) => [start, end])];
  return cuts.map((cut, at) => text.slice(cut, cuts[at + 1]));
}

/** The start of the text, where a rule has its statement and a question its answer. */
const excerpt = (text: string): string =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT_LENGTH))}…` : text;
