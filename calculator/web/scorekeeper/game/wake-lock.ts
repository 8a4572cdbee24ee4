import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. The lock is lost whenever the tab hides. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      lock = Promise.resolve(lock).then((held) => {
        if (document.hidden || (held && !held.released)) return held;
        return navigator.wakeLock?.request("screen").catch(() => undefined);
      });
    };
    request();
    const listeners = new AbortController();
    // Safari grants the first one only after a tap.
    for (const type of ["visibilitychange", "click"]) {
      document.addEventListener(type, request, { signal: listeners.signal });
    }
    return () => {
      listeners.abort();
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
