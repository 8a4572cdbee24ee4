/**
 * Hands a file to the user. An installed app has no address bar, and on an iPhone a file that opens
 * in it leaves no way back. So there, files go through the system's share sheet.
 */
import { on } from "./events";
import { offer } from "./offer";

const URL_LIFETIME_MS = 60_000;

const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  (navigator as { standalone?: boolean }).standalone === true;

export async function saveFiles(files: File[]): Promise<void> {
  if (isInstalled() && navigator.canShare?.({ files })) await share(files, true);
  else files.forEach(download);
}

async function share(files: File[], mayAskAgain: boolean): Promise<void> {
  try {
    await navigator.share({ files });
  } catch (error) {
    const { name } = error as Error;
    // Safari opens the sheet only right after a tap, and making the file may have taken longer.
    if (name === "NotAllowedError" && mayAskAgain) askAgain(files);
    else if (name !== "AbortError") files.forEach(download);
  }
}

function askAgain(files: File[]): void {
  const words = document.querySelector<HTMLElement>("script[data-root]")?.dataset ?? {};
  const names = files.map(({ name }) => name).join(", ");
  const box = offer(names, [words.shareFile ?? "", () => share(files, false)], [words.later ?? ""]);
  document.querySelector("dialog[open]")?.prepend(box); // behind it, it could not be tapped
  box.scrollIntoView();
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
    if (!isInstalled()) return;
    event.preventDefault();
    const response = await fetch(href).catch(() => undefined);
    if (!response?.ok) return location.assign(href); // for the page that says why
    const content = await response.blob();
    await saveFiles([
      new File([content], href.split("/").pop() ?? "", { type: content.type.split(";")[0] }),
    ]);
  });
}
