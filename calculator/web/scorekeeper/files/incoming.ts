/** A file, or pasted cells, on its way in. */

import { signal } from "@preact/signals";
import { t } from "../../components/words";
import { newId } from "../../model/record";
import { settings } from "../context";
import { go } from "../route";

export type Incoming = { id: string; base64?: string; refusal?: string; pasted?: string };

export const incoming = signal<Incoming | undefined>(undefined);

const MEGABYTE = 2 ** 20;

export async function receive(given: Blob | string): Promise<void> {
  const id = newId();
  const content = new Blob([given]);
  const pasted = typeof given === "string" ? given : undefined;
  if (content.size > settings.maxFileBytes) {
    incoming.value = {
      id,
      refusal: t("import.too-large", { limit: settings.maxFileBytes / MEGABYTE }),
    };
  } else {
    incoming.value = await toBase64(content).then(
      (base64) => ({ id, base64, pasted }),
      () => ({ id, refusal: t("import.unreadable") }),
    );
  }
  go("import");
}

function toBase64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(content);
  });
}
