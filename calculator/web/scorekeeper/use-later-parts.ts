import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const parts = signal<typeof import("./later-parts") | undefined>(undefined);

export async function loadLaterParts(): Promise<void> {
  parts.value ??= await import("./later-parts").catch(() => undefined);
}

/** Undefined until they have been fetched, or if that fails. */
export function useLaterParts(isNeeded = true) {
  useEffect(() => void (isNeeded && loadLaterParts()), [isNeeded]);
  return parts.value;
}
