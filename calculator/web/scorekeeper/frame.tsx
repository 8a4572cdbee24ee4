/** What surrounds every screen: the bar, its menu, and the notices that must not be missed. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { config, pageAddress } from "../components/config";
import { IconButton } from "../components/icon";
import { t } from "../components/words";
import { python } from "../python/client";
import { PythonNotice } from "../python/status";
import { savedGames, settings } from "./context";
import { Menu, type MenuItem } from "./dialogs/menu";
import { go, route } from "./route";
import { StorageNotice } from "./storage-notice";

interface Props {
  title: string;
  subtitle?: string;
  actions?: ComponentChildren;
  menu?: MenuItem[];
  layout?: string;
  children: ComponentChildren;
}

let isFirstScreen = true;

export function Frame({ title, subtitle, actions, menu = [], layout = "page", children }: Props) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (isFirstScreen) performance.mark("skyjo:usable");
    else heading.current?.focus(); // so that a screen reader says where it has landed
    isFirstScreen = false;
  }, []);
  return (
    <>
      <header class="bar">
        <a class="icon-button" href={pageAddress("")} title={t("menu.rules")}>
          <img src={`${settings.root}assets/icons/icon.svg`} alt={t("menu.rules")} />
        </a>
        <div class="bar-title">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          <Subtitle text={subtitle} />
        </div>
        {actions}
        <LanguageLinks />
        <IconButton icon="menu" label={t("menu")} onClick={() => setMenuOpen(true)} />
      </header>
      <main>
        <PythonNotice />
        <StorageNotice />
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

function LanguageLinks() {
  const fragment = route.value.name ? location.hash : "";
  return (
    <>
      {settings.languages
        .filter(({ code }) => code !== config.language)
        .map(({ code, name, href }) => (
          <a key={code} class="icon-button" href={href + fragment} hreflang={code} lang={code}>
            <span aria-hidden="true">{code.toUpperCase()}</span>
            <span class="unseen">{name}</span>
          </a>
        ))}
    </>
  );
}

export function BackToGame() {
  return savedGames.current.value ? (
    <Button onClick={() => go("")}>{t("back-to-game")}</Button>
  ) : null;
}
