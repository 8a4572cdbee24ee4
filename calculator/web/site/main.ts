/** What every page does. It runs from the head, before the first paint. */
import { recordEarlyTaps } from "./early-taps";
import { translateErrorPage } from "./error-page";
import { on } from "./events";
import { startFolds } from "./folds";
import { showGameInProgress } from "./game-in-progress";
import { startLanguageMenu } from "./language";
import { startMenus } from "./menus";
import { startPaperSwitch } from "./paper";
import { startPicker } from "./picker";
import { shareFilesWhenInstalled } from "./save-file";
import { startScheme } from "./scheme";
import { startSearchDialog } from "./search-dialog";
import { markIfTooOld } from "./support";
import { startTextSize } from "./text-size";

const root = new URL(
  `${document.currentScript?.dataset.root}/`.replace(/\/+$/, "/"),
  location.href,
);

markIfTooOld();
startScheme(root);
startTextSize();
showGameInProgress();
startLanguageMenu(root);
startMenus();
startFolds();
startPaperSwitch();
startSearchDialog();
recordEarlyTaps();
shareFilesWhenInstalled();
on("click", "[data-print]", () => print());
addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll<HTMLElement>(".picker").forEach(startPicker);
  translateErrorPage(root);
});
