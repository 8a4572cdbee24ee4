/** Steps through the frames of a card animation on a timer, slowly enough to follow. */
import { useEffect, useState } from "preact/hooks";
import { YOU } from "../components/card-table";
import { FLIGHT_MS } from "../components/flights";
import type { Frame } from "../generated/types";

const PAUSE_TO_READ_MS = 1200;

/** Gives the frame to show. Frames may be added as it plays; a new first frame starts it again. */
export function useFrames(frames: Frame[] = []): { frame?: Frame; isPlaying: boolean } {
  const [first] = frames;
  const [progress, setProgress] = useState({ first, index: 0 });
  if (progress.first !== first) setProgress({ first, index: 0 });
  const index = progress.first === first ? progress.index : 0;
  const frame = frames[index];
  const isPlaying = index < frames.length - 1;
  useEffect(() => {
    if (!frame || !isPlaying) return;
    const pause = frame.seat === YOU && frame.flights.length ? FLIGHT_MS + 150 : PAUSE_TO_READ_MS;
    const timer = setTimeout(() => setProgress({ first, index: index + 1 }), pause);
    return () => clearTimeout(timer);
  }, [frame, isPlaying]);
  return { frame, isPlaying };
}
