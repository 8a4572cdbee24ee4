/** Fills the search dialog. Its index, one a language, is fetched when the dialog first opens. */
import { importAfresh } from "./import-afresh";
import type { Entry, IndexFile, Stemmer } from "./index-file";
import { nearestQuestions } from "./nearest";
import { type Answer, createRanking } from "./ranking";
import { wordsOf } from "./words";

const EXCERPT_LENGTH = 140;

/** Shows the results for what is typed now. */
export type ShowResults = () => void;

export async function loadSearch(dialog: HTMLDialogElement): Promise<ShowResults> {
  const part = <Part extends Element>(selector: string) => dialog.querySelector(selector) as Part;
  const address = new URL(dialog.dataset.index ?? "", location.href);
  const file: IndexFile = await (await fetch(address)).json();
  const module = file.stemmer
    ? await importAfresh<{ stemmer: Stemmer }>(new URL(file.stemmer, address))
    : undefined;
  const rank = createRanking(file, module?.stemmer);

  function item(entry: Entry, ...content: Node[]): HTMLElement {
    const link = element("a", ...content);
    link.href = new URL(entry.address || ".", address).href;
    return element("li", link);
  }

  /** The topic and title come first, so that the reader sees which question the text answers. */
  function result(entry: Entry, showsFullText: boolean, answer: Answer): HTMLElement {
    const node = item(
      entry,
      element("small", entry.topic, ...(entry.status ? [" ", element("b", entry.status)] : [])),
      element("strong", ...highlighted(entry.title, answer)),
      element("span", ...highlighted(showsFullText ? entry.text : excerpt(entry.text), answer)),
    );
    node.classList.toggle("is-whole", showsFullText);
    return node;
  }

  return () => {
    const query = part<HTMLInputElement>("input").value;
    const answer = rank(query);
    const shown = answer.found;
    const offered = query.trim() && !shown.length ? nearestQuestions(file, query) : [];
    part("ol").replaceChildren(
      ...shown.map((entry, at) => result(entry, at === 0 && answer.isWellAhead, answer)),
    );
    part("ul").replaceChildren(...offered.map((it) => item(it, element("strong", it.title))));
    const { found = "", none = "" } = dialog.dataset;
    part("[role=status]").textContent =
      query.trim() && (shown.length ? found.replace("#", `${shown.length}`) : none);
    dialog.scrollTop = 0;
  };
}

function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

function highlighted(text: string, { matchesQuery }: Answer): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const { folded, start, end } of wordsOf(text)) {
    if (!matchesQuery(folded)) continue;
    parts.push(text.slice(done, start), element("mark", text.slice(start, end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** The start of the text, where a rule has its statement and a question its answer. */
const excerpt = (text: string): string =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT_LENGTH))}…` : text;
