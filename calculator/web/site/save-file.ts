/**
 * Hands a file to the user. In an app installed on an iPhone, a file that opens leaves no way back,
 * so there files go through the share sheet. Android downloads them: its sheet refuses JSON.
 */
import { on } from "./events";
import { offer } from "./offer";

const URL_LIFETIME_MS = 60_000;

const isInstalledOnIos = () => (navigator as { standalone?: boolean }).standalone === true;

/** Resolves once it is over, with false if the user cancelled. */
export async function saveFiles(files: File[]): Promise<boolean> {
  if (isInstalledOnIos() && navigator.canShare?.({ files })) return share(files, true);
  files.forEach(download);
  return true;
}

async function share(files: File[], mayAskAgain: boolean): Promise<boolean> {
  try {
    await navigator.share({ files });
  } catch (error) {
    const { name } = error as Error;
    if (name === "AbortError") return false;
    // Safari opens the sheet only right after a tap, and making the file may have taken longer.
    if (name === "NotAllowedError" && mayAskAgain) return askAgain(files);
    files.forEach(download);
  }
  return true;
}

function askAgain(files: File[]): Promise<boolean> {
  const words = document.querySelector<HTMLElement>("script[data-root]")?.dataset ?? {};
  return new Promise((resolve) => {
    const box = offer(
      files.map(({ name }) => name).join(", "),
      [words.shareFile ?? "", () => resolve(share(files, false))],
      [words.later ?? "", () => resolve(false)],
    );
    document.querySelector("dialog[open]")?.prepend(box); // behind a dialog, it could not be tapped
    box.scrollIntoView();
  });
}

function download(file: File): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

export function shareFilesWhenInstalled(): void {
  on("click", "a[href$='.pdf'], a[href$='.txt']", async ({ href }: HTMLAnchorElement, event) => {
    if (!isInstalledOnIos()) return;
    event.preventDefault();
    const response = await fetch(href).catch(() => undefined);
    if (!response?.ok) return location.assign(href); // for the page that says why
    const content = await response.blob();
    await saveFiles([
      new File([content], href.split("/").pop() ?? "", { type: content.type.split(";")[0] }),
    ]);
  });
}
