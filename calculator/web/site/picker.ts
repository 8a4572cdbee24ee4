/**
 * The "what can I play?" widget of the card game YoYo: pick the top card, and see which cards may
 * follow it. The build computed an answer for each, whose `playable` has a "1" or "0" for every
 * card.
 */

export function startPicker(picker: HTMLElement): void {
  const answers: Array<{ text: string; playable: string }> = JSON.parse(
    picker.dataset.answers ?? "",
  );
  const cards = [...picker.querySelectorAll("input")];
  const show = () => {
    const answer = answers[cards.findIndex((card) => card.checked)];
    picker.querySelector("[role=status]")?.replaceChildren(answer?.text ?? "");
    for (const [place, card] of cards.entries()) {
      card.parentElement?.classList.toggle("playable", answer?.playable[place] === "1");
    }
  };
  for (const card of cards) card.disabled = false;
  picker.addEventListener("change", show);
  // Going Back restores the chosen card after the page is parsed, with no change event.
  addEventListener("pageshow", show);
  show();
}
