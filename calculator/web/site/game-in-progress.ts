/** Lets a rules page offer the way back to a game, without opening the database. */
import { isText, slot } from "../storage/web-storage";
import { whenStorageMayChange } from "./events";

const inProgress = slot<boolean>("skyjo:in-progress", (value) => typeof value === "boolean");

export const markGameInProgress = (is: boolean): void => inProgress.write(is);

export function showGameInProgress(): void {
  whenStorageMayChange(() => {
    // Format 1 stored only which game was open.
    const is = inProgress.read() ?? !!slot("skyjo:current", isText).read();
    document.documentElement.toggleAttribute("data-game-in-progress", is);
  });
}
