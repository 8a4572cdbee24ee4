import { useEffect, useState } from "preact/hooks";

/** A part of the script that is fetched when first drawn. Undefined until then, or if that fails. */
export function useLazy<Module>(load: () => Promise<Module>): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    load().then(setModule, () => undefined);
  }, [load]);
  return module;
}
