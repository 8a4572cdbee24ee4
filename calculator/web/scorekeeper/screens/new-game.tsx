/**
 * The new-game screen. A game whose names Python `refused` also comes back here. `wanted` is the id
 * of the game to preselect, from a fragment such as `#new=yoyo`.
 */
import { useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { gameInfo } from "../../components/config";
import type { RuleDraft } from "../../components/rule-fields";
import { useUnmountSignal } from "../../components/use-unmount-signal";
import { t } from "../../components/words";
import type { GameFile } from "../../generated/types";
import { restart } from "../../model/changes";
import { refusedStart } from "../../model/queue";
import { queued } from "../../model/record";
import { ask, isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { rememberColours, suggestColours } from "../../storage/player-colours";
import { rememberNames } from "../../storage/recent-names";
import { isTextList, storageItem } from "../../storage/web-storage";
import { currentGame, openExample } from "../context";
import { BackToGame, Frame } from "../frame";
import { go } from "../route";
import { ScreenLinks } from "../screen-links";
import { blankSetup, type Setup, SetupForm, setupTypedBeforeLoad } from "./setup-form";

const savedSetup = storageItem<Setup>("skyjo:setup", (value) => {
  const { names, rules } = value as Setup;
  return isTextList(names) && !!rules;
});

function initialSetup(wanted: string | undefined, refused: GameFile | undefined): Setup {
  if (refused) {
    const names = refused.players.map(({ name }) => name);
    return { game: refused.game, names, rules: refused.rules ?? {} };
  }
  const saved = savedSetup.read() ?? setupTypedBeforeLoad();
  const { id } = gameInfo(wanted || saved?.game || "");
  return { ...blankSetup(id), ...saved, game: id };
}

export function NewGameScreen({ wanted, refused }: { wanted?: string; refused?: OpenGame }) {
  const [setup, setSetup] = useState(() => initialSetup(wanted, refused?.record.game));
  const [refusal, setRefusal] = useState<string>();
  const { names } = setup;
  const colours = suggestColours(names, setup.colours);
  const description = gameInfo(setup.game);
  const change = (part: Partial<Setup>) => {
    setSetup({ ...setup, ...part });
    setRefusal(undefined);
    if (!refused) savedSetup.write({ ...setup, ...part });
  };

  const unmounted = useUnmountSignal();
  const isStarting = useRef(false);
  const start = async (rules: RuleDraft) => {
    if (isStarting.current) return;
    const typed = names.map((name) => name.trim()).filter(Boolean);
    // With enough names, blank fields are dropped. Otherwise they become "Player 1" and so on.
    const hasEnoughNames = typed.length >= description.min_players;
    const seats = names.flatMap((name, seat): Array<[string, number]> => {
      const shown = name.trim() || t("new.player", { number: seat + 1 });
      return hasEnoughNames && !name.trim() ? [] : [[shown, colours[seat] ?? 0]];
    });
    const players = seats.map(([name]) => ({ name }));
    const game: GameFile = {
      format: 1,
      game: setup.game,
      rules,
      players,
      rounds: [],
    };
    if (isReady.value) {
      isStarting.current = true;
      const { error } = await ask("edit", { game, edit: { type: "start" } });
      isStarting.current = false;
      if (unmounted.aborted) return;
      if (error) return setRefusal(error.message);
    }
    rememberNames(typed);
    rememberColours(seats);
    savedSetup.write(undefined);
    const startTask = queued({ kind: "edit", edit: { type: "start" } });
    if (refused)
      refused.synced.change(restart({ ...refused.record.game, rules, players }, startTask));
    else currentGame.start(game);
    go("", true);
  };

  return (
    <Frame title={t("new")} hasLinks={false}>
      {!refused && <BackToGame />}
      <SetupForm
        setup={setup}
        colours={colours}
        canChooseGame={!refused}
        refusal={refusal ?? (refused && refusedStart(refused.record)?.message)}
        onChange={change}
        onStart={start}
      />
      <Button kind="quiet" data-testid="example" onClick={() => openExample().then(() => go(""))}>
        {t("menu.example")}
      </Button>
      <ScreenLinks />
    </Frame>
  );
}
