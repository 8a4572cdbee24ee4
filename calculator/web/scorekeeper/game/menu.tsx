/** The game's own menu, and the dialogs that it opens. */
import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Icon } from "../../components/icon";
import { t } from "../../components/words";
import type { OpenGame } from "../../storage/open-game";
import { LabelsDialog } from "../dialogs/labels";
import { PlayersDialog } from "../dialogs/players";
import { RulesDialog } from "../dialogs/rules";
import { go } from "../route";
import { type MenuItem, otherScreens } from "../screen-links";
import { useLaterParts } from "../use-later-parts";

export type GameDialog = "menu" | "send" | "players" | "rules" | "labels";

interface Props {
  openGame: OpenGame;
  dialog: GameDialog | undefined;
  onChange: (dialog: GameDialog | undefined) => void;
}

export function GameMenu({ openGame, dialog, onChange }: Props) {
  const parts = useLaterParts(dialog === "send");
  const props = { openGame, onClose: () => onChange(undefined) };
  if (dialog === "menu") return <Menu items={gameItems(openGame, onChange)} {...props} />;
  if (dialog === "send") return parts ? <parts.SendGame {...props} /> : null;
  if (dialog === "players") return <PlayersDialog {...props} />;
  if (dialog === "rules") return <RulesDialog {...props} />;
  return dialog === "labels" ? <LabelsDialog {...props} /> : null;
}

function gameItems(openGame: OpenGame, open: (dialog: GameDialog) => void): MenuItem[] {
  const { game, report } = openGame.view;
  const items: MenuItem[] = [
    { icon: "share", label: t("send"), onClick: () => open("send") },
    { icon: "players", label: t("players"), onClick: () => open("players") },
    { icon: "sliders", label: t("rules"), onClick: () => open("rules") },
    { icon: "pencil", label: t("labels"), onClick: () => open("labels") },
    { icon: "print", label: t("print"), onClick: () => setTimeout(print) },
  ];
  if (game.stopped || game.stopped_after) {
    const onClick = () => openGame.edit({ type: "resume" });
    items.push({ icon: "next", label: t("game.resume"), onClick });
  }
  if (!report?.over) {
    const onClick = () => openGame.edit({ type: "stop" });
    items.push({ icon: "stop", label: t("game.stop"), onClick });
  }
  return items;
}

function Menu({ items, onClose }: { items: MenuItem[]; onClose: () => void }) {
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
  return (
    <Dialog title={t("menu.this-game")} onClose={onClose}>
      <div class="menu-group tiles">{items.map((item) => button(item))}</div>
      <h3>{t("menu.all-games")}</h3>
      <div class="menu-group tiles">
        {otherScreens().map((item) => button(item))}
        <a class="button" href={pageAddress("help/")}>
          <Icon name="help" />
          {t("menu.help")}
        </a>
      </div>
      {button({ icon: "plus", label: t("new"), onClick: () => go("new") }, "primary")}
    </Dialog>
  );
}
