/**
 * Saves a file. An app installed on an iPhone has no Back button to leave an opened file, so it uses
 * the share sheet. Android downloads the file, as its share sheet refuses JSON.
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
    // The user closed the sheet, or it is still open from an earlier tap.
    if (name === "AbortError" || name === "InvalidStateError") return false;
    // Safari opens the sheet only right after a tap, and making the file may have taken longer.
    if (name === "NotAllowedError" && mayAskAgain) return askAgain(files);
    files.forEach(download);
  }
  return true;
}

function askAgain(files: File[]): Promise<boolean> {
  // The build puts the translated labels on the site's script tag.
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
    const content = await fetch(href)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (!content) return location.assign(href); // so that the offline or error page says why
    await saveFiles([
      new File([content], href.split("/").pop() ?? "", { type: content.type.split(";")[0] }),
    ]);
  });
}
