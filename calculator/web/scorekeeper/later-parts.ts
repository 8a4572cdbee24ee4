/** What the first screen does without. It is fetched once Python is up, in time for a lost network. */
export { Keeping } from "./import/keeping";
export { ImportPreview } from "./import/preview";
export { AddResultDialog, ResultForm } from "./import/result-form";
export { Chart } from "./scoreboard/chart";
export { SendGame } from "./send/send-game";
export { Standings } from "./standings/screen";
