/** What every screen shares: the page's settings, and the saved games. */
import { describe } from "../components/config";
import { t } from "../components/words";
import type { GameFile } from "../generated/types";
import { ask, dropSnapshot } from "../python/client";
import type { Settings } from "../site/settings";
import { browserBackend } from "../storage/backend";
import { SavedGames } from "../storage/saved-games";

export interface ScorekeeperSettings extends Settings {
  example: GameFile;
  /** The newest format of game file that Python reads. */
  format: number;
  maxFileBytes: number;
}

export let settings: ScorekeeperSettings;
export let savedGames: SavedGames;

export function openScorekeeper(given: ScorekeeperSettings): Promise<void> {
  settings = given;
  const backend = browserBackend(
    {
      gameFormat: given.format,
      games: given.games.map(({ id }) => id),
    },
    dropSnapshot,
  );
  savedGames = new SavedGames(backend, {
    ask,
    language: given.language,
    formOf: (game) => describe(game).form,
    incomplete: { code: "incomplete", message: t("entry.incomplete"), where: {} },
    gone: { code: "gone", message: t("games.busy"), where: {} },
  });
  return savedGames.openLast();
}

export const openExample = (): Promise<void> => savedGames.openExample(settings.example);
