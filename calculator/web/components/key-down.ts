import { useLayoutEffect, useRef } from "preact/hooks";

/** Keys pressed anywhere on the page, unless a dialog is open. */
export function useKeyDown(handle: (event: KeyboardEvent) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isInDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
      if (!isInDialog && !document.querySelector("dialog[open]")) latest.current(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
