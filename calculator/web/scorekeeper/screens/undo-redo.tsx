import { IconButton } from "../../components/icon";
import { useKeyDown } from "../../components/key-down";
import { t } from "../../components/words";
import { foresee } from "../../model/foresee";
import type { OpenGame } from "../../storage/open-game";

export function UndoRedo({ openGame }: { openGame: OpenGame }) {
  const { canUndo, canRedo } = foresee(openGame.record);
  const undo = () => canUndo && openGame.send({ kind: "undo" });
  const redo = () => canRedo && openGame.send({ kind: "redo" });
  useKeyDown((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "z" && !event.shiftKey ? undo : redo)();
  });

  return (
    <>
      <IconButton data-repeats icon="undo" label={t("undo")} disabled={!canUndo} onClick={undo} />
      <IconButton data-repeats icon="redo" label={t("redo")} disabled={!canRedo} onClick={redo} />
    </>
  );
}
