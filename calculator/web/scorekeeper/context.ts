/** What every screen shares: the page's settings, the saved games, and the one that is shown. */
import { gameInfo } from "../components/config";
import { t } from "../components/words";
import type { GameFile } from "../generated/types";
import { ask, dropSnapshot } from "../python/client";
import type { Settings } from "../site/settings";
import { browserBackend } from "../storage/backend";
import { CurrentGame } from "../storage/current-game";
import { SavedGames } from "../storage/saved-games";

export interface ScorekeeperSettings extends Settings {
  example: GameFile;
  /** The newest format of game file that Python reads. */
  format: number;
  maxFileBytes: number;
}

export let settings: ScorekeeperSettings;
export let savedGames: SavedGames;
export let currentGame: CurrentGame;

export function openScorekeeper(given: ScorekeeperSettings): Promise<void> {
  settings = given;
  const supported = { gameFormat: given.format, games: given.games.map(({ id }) => id) };
  const backend = browserBackend(supported, dropSnapshot);
  savedGames = new SavedGames(backend, {
    ask,
    language: given.language,
    formOf: (game) => gameInfo(game).form,
    incomplete: { code: "incomplete", message: t("entry.incomplete"), where: {} },
    cannotEdit: { code: "gone", message: t("games.busy"), where: {} },
  });
  currentGame = new CurrentGame(backend, savedGames);
  return currentGame.openLast();
}

export const openExample = (): Promise<void> => currentGame.openExample(settings.example);
