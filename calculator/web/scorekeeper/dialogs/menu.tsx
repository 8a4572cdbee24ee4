import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Icon, type IconName } from "../../components/icon";
import { t } from "../../components/words";
import { openExample } from "../context";
import { incoming } from "../files/incoming";
import { go } from "../route";

export interface MenuItem {
  icon: IconName;
  label: string;
  onClick: () => void;
}

function goImport(): void {
  incoming.value = undefined;
  go("import");
}

/** `items` are about the open game; the rest is the same on every screen. */
export function Menu({ items, onClose }: { items: MenuItem[]; onClose: () => void }) {
  const everywhere: MenuItem[] = [
    { icon: "list", label: t("games"), onClick: () => go("games") },
    { icon: "crown", label: t("standings"), onClick: () => go("standings") },
    { icon: "open", label: t("import.title"), onClick: goImport },
    { icon: "cards", label: t("menu.example"), onClick: () => openExample().then(() => go("")) },
  ];
  const button = ({ icon, label, onClick }: MenuItem, kind?: "primary") => (
    <Button
      key={label}
      kind={kind}
      onClick={() => {
        onClose();
        onClick();
      }}
    >
      <Icon name={icon} />
      {label}
    </Button>
  );
  const group = (title: string, members: MenuItem[]) =>
    members.length > 0 && (
      <section class="menu-group">
        <h3 class="hint">{title}</h3>
        <div class="tiles">{members.map((item) => button(item))}</div>
      </section>
    );
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      {group(t("menu.this-game"), items)}
      {group(t("menu.all-games"), everywhere)}
      {button({ icon: "plus", label: t("new"), onClick: () => go("new") }, "primary")}
      <div class="menu-links">
        <a href={pageAddress("count/")}>{t("count")}</a>
        <a href={pageAddress("")}>{t("menu.rules")}</a>
        <a href={pageAddress("help/")}>{t("menu.help")}</a>
      </div>
    </Dialog>
  );
}
