// YoYo's "what can I play?". Python worked out every answer when the site was built.

export function startPicker(picker) {
  const answers = JSON.parse(picker.dataset.answers);
  const cards = [...picker.querySelectorAll("input")];

  function show() {
    const { text, playable } = answers[cards.findIndex((card) => card.checked)];
    picker.querySelector("[role=status]").textContent = text;
    for (const [place, card] of cards.entries()) {
      card.parentElement.classList.toggle("playable", playable[place] === "1");
    }
  }

  for (const card of cards) card.disabled = false;
  picker.addEventListener("change", show);
  show();
}
