/** Naming the players. Also where a game comes back to if Python refuses its names. */

import { useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { describe } from "../../components/config";
import type { RuleDraft } from "../../components/rule-fields";
import { t } from "../../components/words";
import type { GameFile } from "../../generated/types";
import { refusedStart, restart } from "../../model/changes";
import { queued } from "../../model/record";
import { ask, isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { rememberNames } from "../../storage/recent-names";
import { isTextList, slot } from "../../storage/web-storage";
import { openExample, savedGames } from "../context";
import { pickFile } from "../files/file-input";
import { BackToGame, CountLink, Frame } from "../frame";
import { go } from "../route";
import { blankSetup, type Setup, SetupForm, typedEarly } from "./setup-form";

const savedSetup = slot<Setup>("skyjo:setup", (value) => {
  const { names, rules } = value as Setup;
  return isTextList(names) && !!rules;
});

function firstSetup(wanted: string | undefined, refused: GameFile | undefined): Setup {
  if (refused) {
    const names = refused.players.map(({ name }) => name);
    return { game: refused.game, names, rules: refused.rules ?? {} };
  }
  const saved = savedSetup.read() ?? typedEarly();
  const { id } = describe(wanted || saved?.game || "");
  return { ...blankSetup(id), ...saved, game: id };
}

export function NewGameScreen({ wanted, refused }: { wanted?: string; refused?: OpenGame }) {
  const [setup, setSetup] = useState(() => firstSetup(wanted, refused?.record.game));
  const [refusal, setRefusal] = useState<string>();
  const { names } = setup;
  const description = describe(setup.game);
  const change = (part: Partial<Setup>) => {
    setSetup({ ...setup, ...part });
    setRefusal(undefined);
    if (!refused) savedSetup.write({ ...setup, ...part });
  };

  const isStarting = useRef(false);
  const start = async (rules: RuleDraft) => {
    if (isStarting.current) return;
    const typed = names.map((name) => name.trim()).filter(Boolean);
    // Blank fields are spare ones, unless the table has named nobody and is in a hurry.
    const isNamed = typed.length >= description.min_players;
    const players = (isNamed ? typed : names).map((name, seat) => ({
      name: name.trim() || t("new.player", { number: seat + 1 }),
    }));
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
      if (error) return setRefusal(error.message);
    }
    rememberNames(typed);
    savedSetup.write(undefined);
    const again = queued({ kind: "edit", edit: { type: "start" } });
    if (refused) refused.change(restart({ ...refused.record.game, rules, players }, again));
    else savedGames.start(game);
    go("", true);
  };

  return (
    <Frame title={t("new")}>
      {!refused && <BackToGame />}
      <SetupForm
        setup={setup}
        canChooseGame={!refused}
        refusal={refusal ?? (refused && refusedStart(refused.record)?.message)}
        onChange={change}
        onStart={start}
      />
      <div class="tiles">
        <Button data-testid="example" onClick={() => openExample().then(() => go(""))}>
          {t("menu.example")}
        </Button>
        <Button onClick={pickFile}>{t("import")}</Button>
        <CountLink />
      </div>
    </Frame>
  );
}
