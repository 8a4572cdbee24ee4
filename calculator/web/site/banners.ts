/** Messages about the offline copy. They bring their styles, as they appear on every kind of page. */

const BOX = `
  display: flex; flex-wrap: wrap; gap: 4px 12px; align-items: center; justify-content: center;
  padding: 6px 12px; font: 14px/1.3 var(--font); color: #1d2140; background: var(--gold);`;
const BUTTON = `
  min-height: 44px; padding: 0 14px; font: inherit; font-weight: 600; color: inherit;
  background: #fff; border: 1px solid; border-radius: 8px; cursor: pointer;`;
const TOAST = `
  position: fixed; top: 8px; left: 50%; z-index: 9; width: max-content; max-width: 85vw;
  translate: -50%; border-radius: 20px; pointer-events: none;`;
const TOAST_MS = 3500;

function banner(text: string): HTMLElement {
  const box = document.createElement("div");
  box.setAttribute("role", "status");
  box.style.cssText = BOX;
  box.className = "site-banner";
  box.append(Object.assign(document.createElement("span"), { textContent: text }));
  document.body.prepend(box);
  addEventListener("beforeprint", () => box.remove());
  return box;
}

export function toast(text: string): void {
  const box = banner(text);
  box.style.cssText += TOAST;
  setTimeout(() => box.remove(), TOAST_MS);
}

let lastOffer: HTMLElement | undefined;

export function offer(text: string, yes: string, no: string, onYes: () => void, onNo?: () => void) {
  lastOffer?.remove();
  const box = banner(text);
  lastOffer = box;
  for (const [label, act] of [
    [yes, onYes],
    [no, onNo],
  ] as const) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.style.cssText = BUTTON;
    button.addEventListener("click", () => {
      box.remove();
      act?.();
    });
    box.append(button);
  }
}
