/** What surrounds every screen: its title and menu in the header, and the notices that must not be missed. */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { pageAddress } from "../components/config";
import { Icon, IconButton } from "../components/icon";
import { t } from "../components/words";
import { python } from "../python/client";
import { PythonNotice } from "../python/status";
import { savedGames } from "./context";
import { Menu, type MenuItem } from "./dialogs/menu";
import { go } from "./route";
import { StorageNotice } from "./storage-notice";

interface Props {
  title: string;
  subtitle?: string;
  menu?: MenuItem[];
  layout?: string;
  children: ComponentChildren;
}

let isFirstScreen = true;

export function Frame({ title, subtitle, menu = [], layout = "page", children }: Props) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isFirstScreen) performance.mark("skyjo:usable");
    else heading.current?.focus(); // so that a screen reader says where it has landed
    isFirstScreen = false;
  }, []);
  return (
    <>
      <InHeader slot="screen-menu">
        <IconButton icon="menu" label={t("menu")} onClick={() => setMenuOpen(true)} />
      </InHeader>
      <InHeader slot="screen-title">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <Subtitle text={subtitle} />
      </InHeader>
      <main>
        <div>
          <PythonNotice />
          <StorageNotice />
        </div>
        <div class={layout}>{children}</div>
      </main>
      {isMenuOpen && <Menu items={menu} onClose={() => setMenuOpen(false)} />}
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

/** The header is the site's own, written by the build. It leaves two slots for the scorekeeper. */
function InHeader({ slot, children }: { slot: string; children: ComponentChildren }) {
  return createPortal(children, document.getElementById(slot) as Element);
}

export function CountLink() {
  return (
    <a class="button" href={pageAddress("count/")}>
      <Icon name="cards" />
      {t("count")}
    </a>
  );
}

export function BackToGame() {
  return savedGames.current.value ? (
    <Button onClick={() => go("")}>{t("back-to-game")}</Button>
  ) : null;
}
