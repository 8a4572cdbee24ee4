import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. The lock is lost whenever the tab hides. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
