/** What every screen shares: the page's settings, the saved games, and the one that is shown. */
import { configure, gameInfo } from "../components/config";
import { t } from "../components/words";
import type { GameFile } from "../generated/types";
import { ask, dropSnapshot } from "../python/client";
import { readSettings, type Settings } from "../site/settings";
import { browserBackend } from "../storage/backend";
import { CurrentGame } from "../storage/current-game";
import { coloursOf } from "../storage/player-colours";
import { SavedGames } from "../storage/saved-games";

interface ScorekeeperSettings extends Settings {
  siteName: string;
  example: GameFile;
  /** The newest format of game file that Python reads. */
  format: number;
  maxFileBytes: number;
}

export const settings = readSettings<ScorekeeperSettings>();
configure({ ...settings, coloursOf });

const supported = { gameFormat: settings.format, games: settings.games.map(({ id }) => id) };
const backend = browserBackend(supported, dropSnapshot);

export const savedGames = new SavedGames(backend, {
  ask,
  language: settings.language,
  formOf: (game) => gameInfo(game).form,
  incomplete: { code: "incomplete", message: t("entry.incomplete"), where: {} },
  cannotEdit: { code: "gone", message: t("games.busy"), where: {} },
});
export const currentGame = new CurrentGame(backend, savedGames);

export const openExample = (): Promise<void> => currentGame.openExample(settings.example);
