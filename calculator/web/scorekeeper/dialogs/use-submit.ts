import { useState } from "preact/hooks";
import { useUnmountSignal } from "../../components/use-unmount-signal";
import type { Edit } from "../../generated/types";
import { isFirstScoring } from "../../model/queue";
import type { OpenGame } from "../../storage/open-game";

/** For a form that stays open, with what was typed, until Python has accepted its edit. */
export function useSubmit(openGame: OpenGame) {
  const [refusal, setRefusal] = useState<string>();
  const unmounted = useUnmountSignal();
  const submit = async (edit: Edit): Promise<boolean> => {
    setRefusal(undefined);
    const refused = await openGame.submit({ kind: "edit", edit }, unmounted);
    setRefusal(refused?.message);
    return !refused;
  };
  // Edits name players by seat number, so the form waits for any queued task that may renumber
  // the seats. A round cannot, and nor can the first scoring of a new game.
  const isBusy = openGame.record.queue.some(
    (task) => task.kind !== "round" && !isFirstScoring(task),
  );
  return { submit, refusal, isBusy };
}
