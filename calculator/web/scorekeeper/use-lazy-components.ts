/** Loads the components that the first screen does not need, which are in a separate script. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { checkForNewVersion } from "../python/new-version";
import { lazyImportFailed } from "./frame";

const components = signal<typeof import("./lazy-components") | undefined>(undefined);

export async function loadLazyComponents(): Promise<void> {
  components.value ??= await import("./lazy-components").catch(() => undefined);
}

/** Undefined until they have been fetched, or if that fails. */
export function useLazyComponents(isNeeded = true) {
  useEffect(() => {
    if (!isNeeded) return;
    loadLazyComponents().then(async () => {
      lazyImportFailed.value = !components.value && !(await checkForNewVersion());
    });
  }, [isNeeded]);
  return components.value;
}
