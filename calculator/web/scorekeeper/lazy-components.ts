/**
 * The components that the first screen does not need, bundled as a separate script. It is fetched
 * when one is needed, or else once Python has started, in case the network is lost later.
 */

export { ResultDialog } from "./dialogs/result";
export { SaveImport } from "./import/keeping";
export { ImportPreview } from "./import/preview";
export { AddResultDialog } from "./import/result-form";
export { Chart } from "./score-sheet/chart";
export { SendGame } from "./send/send-game";
export { Standings } from "./standings/screen";
