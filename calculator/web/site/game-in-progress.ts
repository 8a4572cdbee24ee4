/**
 * A flag in localStorage that says a game is in progress, so that any page can put a dot on its
 * "Scores" tab without opening the database.
 */
import { isText, storageItem } from "../storage/web-storage";
import { whenStorageMayChange } from "./events";

const inProgress = storageItem<boolean>("skyjo:in-progress", (value) => typeof value === "boolean");

export const markGameInProgress = (isInProgress: boolean): void => inProgress.write(isInProgress);

export function showGameInProgress(): void {
  whenStorageMayChange(() => {
    // An earlier release stored no flag, only which game was open.
    const isInProgress = inProgress.read() ?? !!storageItem("skyjo:current", isText).read();
    document.documentElement.toggleAttribute("data-game-in-progress", isInProgress);
  });
}
