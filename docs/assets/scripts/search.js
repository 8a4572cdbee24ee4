// The search dialog. Its index, one a language, is fetched when the dialog first opens.

import { createRanking, WORD } from "./ranking.js";

const MOST_RESULTS = 12;
const EXCERPT_LENGTH = 220;

function element(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}

function highlighted(text, wasAskedFor) {
  const parts = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!wasAskedFor(word)) continue;
    parts.push(text.slice(end, index), element("mark", word));
    end = index + word.length;
  }
  return [...parts, text.slice(end)];
}

/** The start of the text, where a rule has its statement and a question its answer. */
const excerpt = (text) =>
  text.length > EXCERPT_LENGTH ? `${text.slice(0, text.lastIndexOf(" ", EXCERPT_LENGTH))}…` : text;

export function startSearch(dialog) {
  const input = dialog.querySelector("input");
  const status = dialog.querySelector("[role=status]");
  const list = dialog.querySelector("ol");
  const indexAddress = new URL(dialog.dataset.index, location.href);
  let ranking;

  async function load() {
    const response = await fetch(indexAddress);
    return createRanking(await response.json());
  }

  function result({ address, page, title, text }, wasAskedFor) {
    const link = element(
      "a",
      element("small", page),
      element("strong", ...highlighted(title, wasAskedFor)),
      element("span", ...highlighted(excerpt(text), wasAskedFor)),
    );
    link.href = new URL(address || ".", indexAddress);
    return element("li", link);
  }

  async function update() {
    ranking ??= load();
    const rank = await ranking.catch(() => undefined);
    if (!rank) {
      ranking = undefined; // the next key tries again
      status.textContent = dialog.dataset.failed;
      return;
    }
    const { found, wasAskedFor } = rank(input.value);
    const shown = found.slice(0, MOST_RESULTS);
    list.replaceChildren(...shown.map((entry) => result(entry, wasAskedFor)));
    const count = dialog.dataset.found.replace("#", shown.length);
    status.textContent = input.value.trim() && (shown.length ? count : dialog.dataset.none);
  }

  async function openFirstResult() {
    await update();
    list.querySelector("a")?.click();
  }

  input.addEventListener("input", update);
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
  update();
  return { openFirstResult };
}
