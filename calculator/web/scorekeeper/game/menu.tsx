/** The game's own menu, and the dialogs that it opens. */
import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Icon, type IconName } from "../../components/icon";
import { t } from "../../components/words";
import type { OpenGame } from "../../storage/open-game";
import { LabelsDialog } from "../dialogs/labels";
import { PlayersDialog } from "../dialogs/players";
import { RulesDialog } from "../dialogs/rules";
import { go } from "../route";
import { type MenuItem, otherScreens } from "../screen-links";
import { useLazyComponents } from "../use-lazy-components";

/** "labels" edits the title and date. "result" corrects a game that has only its final totals. */
export type GameDialog = "menu" | "send" | "players" | "rules" | "labels" | "result";

interface Props {
  openGame: OpenGame;
  dialog: GameDialog | undefined;
  onChange: (dialog: GameDialog | undefined) => void;
}

export function GameMenu({ openGame, dialog, onChange }: Props) {
  const lazy = useLazyComponents(dialog === "send" || dialog === "result");
  const props = { openGame, onClose: () => onChange(undefined) };
  if (dialog === "menu") return <Menu items={gameItems(openGame, onChange)} {...props} />;
  if (dialog === "send") return lazy ? <lazy.SendGame {...props} /> : null;
  if (dialog === "result") return lazy ? <lazy.ResultDialog {...props} /> : null;
  if (dialog === "players") return <PlayersDialog {...props} />;
  if (dialog === "rules") return <RulesDialog {...props} />;
  return dialog === "labels" ? <LabelsDialog {...props} /> : null;
}

function gameItems(openGame: OpenGame, open: (dialog: GameDialog) => void): MenuItem[] {
  const { game, report } = openGame.view;
  const item = (icon: IconName, label: string, dialog: GameDialog): MenuItem => ({
    icon,
    label,
    onClick: () => open(dialog),
  });
  const changes = game.result
    ? [item("sliders", t("result.correct"), "result")]
    : [item("players", t("players"), "players"), item("sliders", t("rules"), "rules")];
  const items: MenuItem[] = [
    item("share", t("send"), "send"),
    ...changes,
    item("pencil", t("labels"), "labels"),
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
