/** Fetches the part of the script that the first screen does without. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { checkForNewVersion } from "../python/new-version";
import { isPartMissing } from "./frame";

const parts = signal<typeof import("./later-parts") | undefined>(undefined);

export async function loadLaterParts(): Promise<void> {
  parts.value ??= await import("./later-parts").catch(() => undefined);
}

/** Undefined until they have been fetched, or if that fails. */
export function useLaterParts(isNeeded = true) {
  useEffect(() => {
    if (!isNeeded) return;
    loadLaterParts().then(async () => {
      isPartMissing.value = !parts.value && !(await checkForNewVersion());
    });
  }, [isNeeded]);
  return parts.value;
}
