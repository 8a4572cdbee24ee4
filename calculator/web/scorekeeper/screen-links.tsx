/** Navigation to the screens that cover all games: the list, the standings and import. */
import { Icon, type IconName } from "../components/icon";
import { t } from "../components/words";
import { incoming } from "./files/incoming";
import { go, route, type Screen } from "./route";

export interface MenuItem {
  icon: IconName;
  label: string;
  onClick: () => void;
  screen?: Screen;
}

export function otherScreens(): MenuItem[] {
  const item = (screen: Screen, icon: IconName, label: string) => ({
    screen,
    icon,
    label,
    onClick() {
      incoming.value = undefined; // Import opens empty, and not on the last file
      go(screen);
    },
  });
  return [
    item("games", "list", t("games")),
    item("standings", "crown", t("standings")),
    item("import", "open", t("import.title")),
  ];
}

export function ScreenLinks() {
  return (
    <nav class="screen-links" aria-label={t("menu.all-games")}>
      {otherScreens().map(({ screen, icon, label, onClick }) => (
        <button
          key={screen}
          type="button"
          aria-current={screen === route.value.name ? "page" : undefined}
          onClick={onClick}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </nav>
  );
}
