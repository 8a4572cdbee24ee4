/**
 * The paper size on the Print page, A4 or Letter: the reader's choice, or else their region's. CSS
 * reads `data-paper` to show the matching downloads.
 */
import { storageItem } from "../storage/web-storage";
import { on } from "./events";

// Where Letter is the usual paper, according to Unicode's CLDR.
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

const chosen = storageItem<string>("skyjo:paper", (value) => value === "A4" || value === "Letter");

export function startPaperSwitch(): void {
  const { dataset } = document.documentElement;
  dataset.paper = chosen.read() ?? (LETTER_REGIONS.test(navigator.language) ? "Letter" : "A4");
  // On pageshow too, since going Back restores the form's old state after the page is parsed.
  for (const type of ["DOMContentLoaded", "pageshow"]) {
    addEventListener(type, () => {
      for (const choice of document.querySelectorAll<HTMLInputElement>(".paper-switch input")) {
        choice.checked = choice.value === dataset.paper;
      }
    });
  }
  on("change", ".paper-switch input", ({ value }: HTMLInputElement) => {
    chosen.write(value);
    dataset.paper = value;
  });
}
