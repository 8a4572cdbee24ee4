/** A new version of the site takes away files that an open page may still ask for. */
import { signal } from "@preact/signals";

export const isOutdated = signal(false);

/** After a failed download, tells a new version from a bad connection. */
export async function checkForNewVersion(): Promise<boolean> {
  const revision = document.querySelector<HTMLMetaElement>("meta[name=revision]")?.content;
  try {
    const page = await fetch(location.pathname, { cache: "no-store" });
    const html = await page.text();
    // A Wi-Fi login page has no revision at all.
    isOutdated.value = page.ok && html.includes('name="revision"') && !html.includes(`${revision}`);
  } catch {
    isOutdated.value = false;
  }
  return isOutdated.value;
}
