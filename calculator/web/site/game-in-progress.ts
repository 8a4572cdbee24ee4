/** Lets any page mark Scores while a game is in progress, without opening the database. */
import { isText, storageItem } from "../storage/web-storage";
import { whenStorageMayChange } from "./events";

const inProgress = storageItem<boolean>("skyjo:in-progress", (value) => typeof value === "boolean");

export const markGameInProgress = (is: boolean): void => inProgress.write(is);

export function showGameInProgress(): void {
  whenStorageMayChange(() => {
    // The first release stored only which game was open.
    const is = inProgress.read() ?? !!storageItem("skyjo:current", isText).read();
    document.documentElement.toggleAttribute("data-game-in-progress", is);
  });
}
