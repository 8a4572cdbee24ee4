import { useLayoutEffect, useState } from "preact/hooks";
import type { Edit } from "../../generated/types";
import { isFirstScoring } from "../../model/queue";
import type { OpenGame } from "../../storage/open-game";

/** For a form that stays open, with what was typed, until Python has accepted its edit. */
export function useSubmit(openGame: OpenGame) {
  const [refusal, setRefusal] = useState<string>();
  const [form] = useState(() => new AbortController());
  useLayoutEffect(() => () => form.abort(), [form]);
  const submit = async (edit: Edit): Promise<boolean> => {
    setRefusal(undefined);
    const refused = await openGame.submit({ kind: "edit", edit }, form.signal);
    setRefusal(refused?.message);
    return !refused;
  };
  // An edit names a player by seat, which one that is waiting may change.
  const isBusy = openGame.record.queue.some(
    (task) => task.kind !== "round" && !isFirstScoring(task),
  );
  return { submit, refusal, isBusy };
}
