/** Steps through the frames of a card animation on a timer, slowly enough to follow. */
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../generated/types";

/** Gives the frames shown so far. It starts again whenever `frames` is a new list. */
export function useFrames(
  frames: Frame[],
  pauseAfter: (frame: Frame) => number,
): { shown: Frame[]; isPlaying: boolean } {
  const [progress, setProgress] = useState({ frames, count: 1 });
  const count = progress.frames === frames ? progress.count : 1;
  const current = frames[count - 1];
  const isPlaying = count < frames.length;
  useEffect(() => {
    if (!current || !isPlaying) return;
    const timer = setTimeout(() => setProgress({ frames, count: count + 1 }), pauseAfter(current));
    return () => clearTimeout(timer);
  }, [frames, count]);
  return { shown: frames.slice(0, count), isPlaying };
}
