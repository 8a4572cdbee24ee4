/** The three ways in for a file, open on every screen: the picker, a drop, and pasted cells. */
import { useEffect } from "preact/hooks";
import { importMessage, receive } from "./incoming";

const ID = "import-file";
const NEWS_MS = 5000;

export const pickFile = (): void => document.getElementById(ID)?.click();

export function FileInput() {
  useEffect(() => {
    const allowDrop = (event: DragEvent) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("dragover", allowDrop);
    addEventListener("drop", takeDrop);
    addEventListener("paste", takePaste);
  }, []);
  const takePick = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) await receive(...Array.from(input.files));
    input.value = ""; // so that picking the same file again is noticed
  };
  return (
    <>
      <input id={ID} type="file" multiple hidden data-testid="import" onChange={takePick} />
      {importMessage.value && <News text={importMessage.value} />}
    </>
  );
}

function News({ text }: { text: string }) {
  useEffect(() => {
    const timer = setTimeout(() => {
      importMessage.value = "";
    }, NEWS_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="import-news" role="status">
      {text}
    </p>
  );
}

function takeDrop(event: DragEvent): void {
  const files = Array.from(event.dataTransfer?.files ?? []);
  if (!files.length) return;
  event.preventDefault();
  receive(...files);
}

function takePaste({ target, clipboardData }: ClipboardEvent): void {
  const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
  const cells = clipboardData?.getData("text/plain") ?? "";
  if (!isTyping && /[\r\n]|#game=/.test(cells.trim())) receive(cells);
}
