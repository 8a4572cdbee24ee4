/** Lets any screen import a file: from the file picker, by drag and drop, or as pasted text. */
import { useEffect } from "preact/hooks";
import { Button } from "../../components/button";
import { t } from "../../components/words";
import { importMessage, receive, undoLastImport, undoOnce } from "./incoming";

const ID = "import-file";
const TOAST_MS = 8000;

export const pickFile = (): void => document.getElementById(ID)?.click();

export function FileInput() {
  useEffect(() => {
    const allowDrop = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("dragover", allowDrop);
    addEventListener("drop", onDrop);
    addEventListener("paste", onPaste);
  }, []);
  const onPick = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) await receive(...Array.from(input.files));
    input.value = ""; // so that picking the same file again is noticed
  };
  return (
    <>
      <input id={ID} type="file" multiple hidden data-testid="import" onChange={onPick} />
      {importMessage.value && <Toast text={importMessage.value} />}
    </>
  );
}

function Toast({ text }: { text: string }) {
  useEffect(() => {
    const timer = setTimeout(() => {
      importMessage.value = "";
    }, TOAST_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <div class="import-news">
      <p role="status">{text}</p>
      <UndoImport />
    </div>
  );
}

export function UndoImport() {
  const undo = async () => {
    importMessage.value = await undoOnce();
  };
  return undoLastImport.value ? <Button onClick={undo}>{t("import.undo")}</Button> : null;
}

function onDrop(event: DragEvent): void {
  const files = Array.from(event.dataTransfer?.files ?? []);
  if (!files.length) return;
  event.preventDefault();
  receive(...files);
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
  const text = clipboardData?.getData("text/plain") ?? "";
  // Import only what has several lines, or a link to a shared game.
  if (!isTyping && /[\r\n]|#game=/.test(text.trim())) receive(text);
}
