import { IconButton } from "../../components/icon";
import { useKeyDown } from "../../components/key-down";
import { t } from "../../components/words";
import { isStart } from "../../model/changes";
import { isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";

export function UndoRedo({ openGame }: { openGame: OpenGame }) {
  const { record } = openGame;
  // With no Python an undo would show nothing, and be pressed again and again.
  const canTravel = isReady.value;
  const canUndo =
    canTravel && (record.past.length > 0 || record.queue.some((task) => !isStart(task)));
  const canRedo = canTravel && record.future.length > 0;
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
      <IconButton icon="undo" label={t("undo")} disabled={!canUndo} onClick={undo} />
      <IconButton icon="redo" label={t("redo")} disabled={!canRedo} onClick={redo} />
    </>
  );
}
