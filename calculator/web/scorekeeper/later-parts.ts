/** What the first screen does without. It is one file, as many small ones compress badly. */
export { LabelsDialog } from "./dialogs/labels";
export { ShareDialog } from "./dialogs/share";
export { Finish } from "./finish/finish";
export { Keeping } from "./import/keeping";
export { ImportPreview, SheetOptions } from "./import/preview";
export { Chart } from "./scoreboard/chart";
export { Standings } from "./standings/screen";
