/** The search dialog. Its worker and its index are fetched on first use. */
import { on } from "./events";
import type { Marked, Question, Reply, Result } from "./search/search";

const DIALOG = "dialog.search";
const theDialog = () => document.querySelector(DIALOG) as HTMLDialogElement;
const part = <Part extends HTMLElement>(selector: string) =>
  theDialog().querySelector(selector) as Part;
const field = () => part<HTMLInputElement>("input");

export function startSearchDialog(): void {
  on("click", "[data-search-open], [data-ask]", (_, event) => {
    event.preventDefault();
    open();
  });
  on("input", DIALOG, update);
  on("submit", DIALOG, async (dialog, event) => {
    event.preventDefault();
    await update();
    dialog.querySelector<HTMLElement>("ol a")?.click();
  });
  on("keydown", DIALOG, (dialog, event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...dialog.querySelectorAll<HTMLElement>("input, a")];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  });
  // An event on the dialog itself is one on its backdrop. Selecting text may also end there.
  let pressedBackdrop = false;
  on("pointerdown", DIALOG, (dialog, { target }) => {
    pressedBackdrop = target === dialog;
  });
  on("click", DIALOG, (dialog: HTMLDialogElement, { target }) => {
    const control = (target as Element).closest("a, button");
    // The scorekeeper shows a result over the game, so there is no page to come back from.
    if (control?.matches("a:not(.is-scorekeeper *)")) keepInHistory(field().value);
    if (control || (pressedBackdrop && target === dialog)) dialog.close();
  });
  for (const type of ["pageshow", "popstate"]) addEventListener(type, reopenAfterBack);
}

function open(): void {
  if (!theDialog().open) theDialog().showModal();
  update();
}

const keepInHistory = (search?: string) => history.replaceState({ ...history.state, search }, "");

function reopenAfterBack(): void {
  const query: unknown = history.state?.search;
  if (typeof query !== "string") return;
  keepInHistory(undefined);
  field().value = query;
  open();
  field().blur(); // or a phone's keyboard would cover the results
}

let worker: Worker | undefined;
const waiting: Array<(reply?: Reply) => void> = [];

function ask(query: string): Promise<Reply | undefined> {
  const { script = "", index = "" } = theDialog().dataset;
  if (!worker) {
    worker = new Worker(script);
    worker.onmessage = ({ data }) => (data ? waiting.shift()?.(data) : giveUp());
    worker.onerror = giveUp;
  }
  worker.postMessage({ index: new URL(index, location.href).href, query } satisfies Question);
  return new Promise((resolve) => waiting.push(resolve));
}

/** The next key starts another worker. */
function giveUp(): void {
  worker?.terminate();
  worker = undefined;
  for (const resolve of waiting.splice(0)) resolve();
}

async function update(): Promise<void> {
  const query = field().value.trimStart();
  const reply = await ask(query);
  if (query !== field().value.trimStart()) return;
  const [words, results] = [theDialog().dataset, reply?.found ?? []];
  const count = results.length && words.found?.replace("#", `${results.length}`);
  const status = reply ? count || (query ? words.none : words.common) : words.failed;
  part("[role=status]").textContent = status ?? "";
  part("ol").replaceChildren(...results.map(fullResult));
  part("ul").replaceChildren(
    ...(reply?.common ?? []).map((it) => item(it, element("strong", ...it.title))),
  );
  theDialog().scrollTop = 0;
}

/** The topic and title come first, so that the reader sees which question the text answers. */
function fullResult(result: Result): HTMLElement {
  const { topic, status, title, text, isWhole } = result;
  const node = item(
    result,
    element("small", topic, ...(status ? [" ", element("b", status)] : [])),
    element("strong", ...highlighted(title)),
    element("span", ...highlighted(text)),
  );
  node.classList.toggle("is-whole", isWhole);
  return node;
}

const highlighted = (text: Marked) => text.map((it, at) => (at % 2 ? element("mark", it) : it));

const item = ({ href }: Result, ...content: Node[]) =>
  element("li", Object.assign(element("a", ...content), { href }));

function element(name: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}
