/** A practice round: its seed and its moves are kept, and Python replays them at each call. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Message, Practice } from "../generated/types";
import { ask } from "../python/client";
import { isTextList, storageItem } from "../storage/web-storage";

interface Kept {
  seed: number;
  played: string[];
}

const kept = storageItem<Kept>(
  "skyjo:practice",
  (value) => Number.isInteger((value as Kept).seed) && isTextList((value as Kept).played),
);

const newDeal = (): Kept => ({
  seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  played: [],
});

export function usePractice() {
  const [round, setRound] = useState<Kept & { state: Practice }>();
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const latest = useRef(0);
  const send = async (
    { seed, played }: Kept,
    move: string | null,
  ): Promise<Message | undefined> => {
    const call = ++latest.current;
    setBusy(true);
    const { result, error } = await ask("practice", { seed, played, move });
    if (call !== latest.current) return undefined;
    setBusy(false);
    setFailure(error?.message);
    if (!result) return error;
    kept.write({ seed, played: result.played });
    setRound({ seed, played: result.played, state: result });
  };
  const deal = () => send(newDeal(), null);
  const open = async () => {
    const error = await send(kept.read() ?? newDeal(), null);
    // If Python refuses the stored round, deal a new one without a message.
    if (error && error.code !== "internal") await deal();
  };
  useEffect(() => void open(), []);
  return {
    state: round?.state,
    failure,
    isBusy,
    open,
    deal,
    play: (move: string) => round && send(round, move),
  };
}
