/**
 * The state of a practice round. Only its seed and moves are stored: Python replays them at each
 * call.
 */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame, Message, Practice } from "../generated/types";
import { ask } from "../python/client";
import { isTextList, storageItem } from "../storage/web-storage";

interface SavedRound {
  seed: number;
  played: string[];
}

const savedRound = storageItem<SavedRound>(
  "skyjo:practice",
  (value) =>
    Number.isInteger((value as SavedRound).seed) && isTextList((value as SavedRound).played),
);

const newDeal = (): SavedRound => ({
  seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  played: [],
});

export function usePractice() {
  const [round, setRound] = useState<SavedRound & { state: Practice }>();
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const latestCall = useRef(0);
  const send = async (
    { seed, played }: SavedRound,
    move: string | null,
    shown: Frame[] = [],
  ): Promise<Message | undefined> => {
    const call = ++latestCall.current;
    setBusy(true);
    const { result, error } = await ask("practice", { seed, played, move });
    if (call !== latestCall.current) return undefined;
    setBusy(false);
    setFailure(error?.message);
    if (!result) return error;
    savedRound.write({ seed, played: result.played });
    const state = { ...result, frames: [...shown, ...result.frames] };
    setRound({ seed, played: state.played, state });
    // The computer thinks while the player's card is in the air.
    if (move && !state.moves.length && !state.ending)
      await send({ seed, played: state.played }, null, state.frames);
  };
  const deal = () => send(newDeal(), null);
  const open = async () => {
    const error = await send(savedRound.read() ?? newDeal(), null);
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
