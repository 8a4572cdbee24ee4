/**
 * Widgets and forms show before their script has loaded. This records early taps and replays them.
 */
import { on } from "./events";

const CONTROLS = "[data-widget] :is(button, input), #app :is(button, input[type])";

declare global {
  var earlyTaps: HTMLElement[] | undefined;
}

export function recordEarlyTaps(): void {
  globalThis.earlyTaps = [];
  on("click", CONTROLS, (control: HTMLElement, event) => {
    if (!globalThis.earlyTaps) return;
    event.preventDefault();
    globalThis.earlyTaps.push(control);
  });
}

export async function replayEarlyTaps(): Promise<void> {
  const taps = globalThis.earlyTaps ?? [];
  globalThis.earlyTaps = undefined;
  for (const control of taps) {
    control.click();
    await new Promise((resolve) => setTimeout(resolve)); // for the widget to draw its new state
  }
}
