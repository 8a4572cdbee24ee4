import { isReady } from "../python/door";
import { isStart } from "../store/changes";
import type { Table } from "../store/table";
import { IconButton } from "../ui/icon";
import { useKeyDown } from "../ui/key-down";
import { t } from "../words";

export function UndoRedo({ table, isMending }: { table: Table; isMending: boolean }) {
  const { record } = table;
  // With no Python an undo would show nothing, and be pressed again and again.
  const canTravel = !isMending && isReady.value;
  const canUndo =
    canTravel && (record.past.length > 0 || record.queue.some((task) => !isStart(task)));
  const canRedo = canTravel && record.future.length > 0;
  const undo = () => canUndo && table.send({ kind: "undo" });
  const redo = () => canRedo && table.send({ kind: "redo" });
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
