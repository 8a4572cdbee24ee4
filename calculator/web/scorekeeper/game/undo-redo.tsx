import { IconButton } from "../../components/icon";
import { useKeyDown } from "../../components/key-down";
import { t } from "../../components/words";
import { hasPoints } from "../../model/draft";
import type { OpenGame } from "../../storage/open-game";

export function UndoRedo({ openGame }: { openGame: OpenGame }) {
  const { canUndo, canRedo, draft } = openGame.view;
  // They are not on screen while a round is typed, so these keys then undo the typing.
  useKeyDown((event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    const kind = key === "z" && !event.shiftKey ? "undo" : "redo";
    // Beside a half-typed round they would seem to undo the typing, and take a whole round.
    if (hasPoints(draft)) return;
    if (kind === "undo" ? canUndo : canRedo) openGame.send({ kind });
  });
  const button = (kind: "undo" | "redo", isPossible: boolean) => (
    <IconButton
      data-repeats
      icon={kind}
      label={t(kind)}
      disabled={!isPossible}
      onClick={() => openGame.send({ kind })}
    />
  );
  return (
    <>
      {button("undo", canUndo)}
      {button("redo", canRedo)}
    </>
  );
}
