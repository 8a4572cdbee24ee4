import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { t } from "../../components/words";
import { openExample } from "../context";
import { incoming } from "../files/incoming";
import { go } from "../route";

export interface MenuItem {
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
    { label: t("new"), onClick: () => go("new") },
    { label: t("games"), onClick: () => go("games") },
    { label: t("statistics"), onClick: () => go("statistics") },
    { label: t("import.title"), onClick: goImport },
    { label: t("menu.example"), onClick: () => openExample().then(() => go("")) },
  ];
  const button = ({ label, onClick }: MenuItem) => (
    <Button
      key={label}
      onClick={() => {
        onClose();
        onClick();
      }}
    >
      {label}
    </Button>
  );
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      {items.length > 0 && (
        <>
          <h3 class="hint">{t("menu.this-game")}</h3>
          <div class="tiles">{items.map(button)}</div>
          <h3 class="hint">{t("title")}</h3>
        </>
      )}
      <div class="tiles">
        {everywhere.map(button)}
        <a class="button" href={pageAddress("count/")}>
          {t("count")}
        </a>
        <a class="button" href={pageAddress("")}>
          {t("menu.rules")}
        </a>
        <a class="button" href={pageAddress("help/")}>
          {t("menu.help")}
        </a>
      </div>
    </Dialog>
  );
}
