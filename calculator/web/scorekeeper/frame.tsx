/** What surrounds every screen: its title in the site's header, and any error notices. */
import { signal } from "@preact/signals";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/button";
import { t } from "../components/words";
import { python } from "../python/client";
import { PythonNotice, ReloadNotice } from "../python/status";
import { currentGame } from "./context";
import { go } from "./route";
import { ScreenLinks } from "./screen-links";
import { StorageNotice } from "./storage-notice";

interface Props {
  title: string;
  /** It stands over the title, which then shares a line with the subtitle. */
  lead?: string;
  subtitle?: string;
  /** The class of the screen's box. */
  layout?: string;
  /** Whether the links to the other screens come first. */
  hasLinks?: boolean;
  children: ComponentChildren;
}

/** A script failed to download. A browser does not try one twice, so only a reload helps. */
export const lazyImportFailed = signal(false);

let isFirstScreen = true;

export function Frame({
  title,
  lead,
  subtitle,
  layout = "page",
  hasLinks = true,
  children,
}: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isFirstScreen) performance.mark("skyjo:usable");
    else heading.current?.focus(); // so that a screen reader says where it has landed
    isFirstScreen = false;
  }, []);
  // For the styles of the header and the tabs: `body:has()` would search the page at each key. As
  // a ref, it is set before a field takes the focus, so the page is laid out once.
  const markBody = () => {
    if (document.body.dataset.layout !== layout) document.body.dataset.layout = layout;
  };
  return (
    <>
      {createPortal(
        <>
          {lead && <strong>{lead}</strong>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <Subtitle text={subtitle} />
        </>,
        document.getElementById("screen-title") as Element,
      )}
      <main tabIndex={-1}>
        <div>
          <PythonNotice />
          {lazyImportFailed.value && <ReloadNotice text={t("part-missing")} />}
          <StorageNotice />
        </div>
        <div class={layout} ref={markBody}>
          {hasLinks && <ScreenLinks />}
          {children}
        </div>
      </main>
    </>
  );
}

/** The download's progress takes the subtitle's place, so that nothing moves when it ends. */
function Subtitle({ text }: { text?: string }) {
  const status = python.value;
  if (status.state !== "loading") return text ? <p>{text}</p> : null;
  return (
    <>
      <p>{t("python.loading", { percent: Math.floor(status.fraction * 100) })}</p>
      <progress value={status.fraction} aria-label={t("python.progress")} />
    </>
  );
}

export function BackToGame() {
  return currentGame.shown.value ? (
    <Button onClick={() => go("")}>{t("back-to-game")}</Button>
  ) : null;
}
