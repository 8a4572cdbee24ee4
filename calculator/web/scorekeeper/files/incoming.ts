/** Reads files or pasted text, and opens the import screen on them. */
import { signal } from "@preact/signals";
import { t } from "../../components/words";
import { newId } from "../../model/record";
import { settings } from "../context";
import { go } from "../route";

/** It has either its content in `base64`, or a `refusal` that says why it could not be read. */
export type IncomingFile = { name: string; base64?: string; refusal?: string; pasted?: string };

export type Incoming = { id: string; files: IncomingFile[] };

export const incoming = signal<Incoming | undefined>(undefined);

/** The result of the last import, shown briefly as a toast. */
export const importMessage = signal("");

/** Takes back the last import, and says how that went. */
export const undoLastImport = signal<(() => Promise<string>) | undefined>(undefined);

export async function undoOnce(): Promise<string> {
  const undo = undoLastImport.value;
  undoLastImport.value = undefined;
  return (await undo?.()) ?? "";
}

const MEGABYTE = 2 ** 20;

export async function receive(...given: Array<File | string>): Promise<void> {
  importMessage.value = "";
  incoming.value = { id: newId(), files: await Promise.all(given.map(read)) };
  go("import");
}

export async function read(given: File | string): Promise<IncomingFile> {
  const content = new Blob([given]);
  const source = typeof given === "string" ? { name: "", pasted: given } : { name: given.name };
  if (content.size > settings.maxFileBytes) {
    return {
      ...source,
      refusal: t("import.too-large", { limit: settings.maxFileBytes / MEGABYTE }),
    };
  }
  return toBase64(content).then(
    (base64) => ({ ...source, base64 }),
    () => ({ ...source, refusal: t("import.unreadable") }),
  );
}

function toBase64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(content);
  });
}
