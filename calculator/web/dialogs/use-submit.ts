import { useLayoutEffect, useState } from "preact/hooks";
import type { Edit } from "../generated/types";
import { isStart } from "../store/changes";
import type { Table } from "../store/table";

/** For a form that stays open, with what was typed, until Python has accepted its edit. */
export function useSubmit(table: Table) {
  const [refusal, setRefusal] = useState<string>();
  const [form] = useState(() => new AbortController());
  useLayoutEffect(() => () => form.abort(), [form]);
  const submit = async (edit: Edit): Promise<boolean> => {
    setRefusal(undefined);
    const refused = await table.submit({ kind: "edit", edit }, form.signal);
    setRefusal(refused?.message);
    return !refused;
  };
  // An edit names a player by seat, which one that is waiting may change.
  const isBusy = table.record.queue.some((task) => task.kind !== "round" && !isStart(task));
  return { submit, refusal, isBusy };
}
