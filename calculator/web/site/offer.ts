/** Shows a banner with a message and buttons above the header. It replaces any earlier one. */

type Choice = [label: string, act?: () => void];

let shown: HTMLElement | undefined;

export function offer(text: string, ...choices: Choice[]): HTMLElement {
  shown?.remove();
  const box = Object.assign(document.createElement("div"), { className: "site-banner" });
  box.setAttribute("role", "status");
  box.append(Object.assign(document.createElement("span"), { textContent: text }));
  for (const [label, act] of choices) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.addEventListener("click", () => {
      box.remove();
      act?.();
    });
    box.append(button);
  }
  document.body.prepend(box);
  shown = box;
  return box;
}
