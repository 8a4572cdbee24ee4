/** The layout of a game. A phone shows the totals or the sheet; a wide screen shows both. */
import type { ComponentChildren, Ref } from "preact";
import { t } from "../../components/words";

export type Tab = "totals" | "sheet";

interface TabsProps {
  tab: Tab;
  isOver: boolean;
  onChange: (tab: Tab) => void;
}

export function Tabs({ tab, isOver, onChange }: TabsProps) {
  const labels = { totals: t(isOver ? "tab.result" : "tab.totals"), sheet: t("tab.sheet") };
  return (
    <div class="game-tabs">
      {(["totals", "sheet"] as const).map((it) => (
        <button key={it} type="button" aria-pressed={it === tab} onClick={() => onChange(it)}>
          {labels[it]}
        </button>
      ))}
    </div>
  );
}

interface PaneProps {
  tab: Tab;
  /** On a phone, the pane of the other tab is hidden. */
  isActive: boolean;
  box?: Ref<HTMLElement>;
  children: ComponentChildren;
}

export function Pane({ tab, isActive, box, children }: PaneProps) {
  const classes = tab === "sheet" ? "sheet-pane sheet-box" : "totals-pane";
  return (
    <section
      class={`${classes} ${isActive ? "" : "is-behind"}`}
      ref={box}
      aria-label={t(tab === "sheet" ? "sheet" : "tab.totals")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
    >
      {children}
    </section>
  );
}
