/**
 * A flag in localStorage that says a game is in progress, so that any page can put a dot on its
 * "Scores" tab without opening the database.
 */
import { isExample } from "../model/example";
import { isText, storageItem } from "../storage/web-storage";
import { on, whenStorageMayChange } from "./events";

const inProgress = storageItem<boolean>("skyjo:in-progress", (value) => typeof value === "boolean");

export const markGameInProgress = (isInProgress: boolean): void => inProgress.write(isInProgress);

export function showGameInProgress(): void {
  whenStorageMayChange(() => {
    document.documentElement.toggleAttribute("data-game-in-progress", !!inProgress.read());
  });
  on("click", "[data-tab=scores]", leaveTheExample);
}

/** The scorekeeper opens the game that was shown last, which may be the example. */
function leaveTheExample(): void {
  const game = storageItem<string>("skyjo:before-example", isText).read();
  if (!game) return;
  for (const area of ["sessionStorage", "localStorage"] as const) {
    const shownLast = storageItem<string>("skyjo:current", isText, area);
    if (isExample(shownLast.read())) shownLast.write(game);
  }
}
