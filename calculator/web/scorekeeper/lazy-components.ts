/** What the first screen does without. It is fetched once Python is up, in time for a lost network. */
export { ResultDialog } from "./dialogs/result";
export { SaveImport } from "./import/keeping";
export { ImportPreview } from "./import/preview";
export { AddResultDialog } from "./import/result-form";
export { Chart } from "./score-sheet/chart";
export { SendGame } from "./send/send-game";
export { Standings } from "./standings/screen";
