/** Naming the players. Also where a game comes back to if Python refuses its names. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { config, describe } from "../../components/config";
import { IconButton } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { chosenRules, type RuleDraft, RuleFields } from "../../components/rule-fields";
import { t, word } from "../../components/words";
import type { GameFile } from "../../generated/types";
import { refusedStart, restart } from "../../model/changes";
import { queued } from "../../model/record";
import { ask, isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { rememberNames } from "../../storage/recent-names";
import { isTextList, slot } from "../../storage/web-storage";
import { openExample, savedGames, settings } from "../context";
import { pickFile } from "../files/file-input";
import { BackToGame, CountLink, Frame } from "../frame";
import { RecentNames } from "../recent-names";
import { go } from "../route";

interface Setup {
  game: string;
  names: string[];
  rules: RuleDraft;
}

const savedSetup = slot<Setup>("skyjo:setup", (value) => {
  const { names, rules } = value as Setup;
  return isTextList(names) && !!rules;
});

function firstSetup(wanted: string | undefined, refused: GameFile | undefined): Setup {
  if (refused) {
    const names = refused.players.map(({ name }) => name);
    return { game: refused.game, names, rules: refused.rules ?? {} };
  }
  const saved = savedSetup.read();
  const { id, min_players } = describe(wanted || saved?.game || "");
  return { names: Array(min_players).fill(""), rules: {}, ...saved, game: id };
}

export function NewGameScreen({ wanted, refused }: { wanted?: string; refused?: OpenGame }) {
  const [setup, setSetup] = useState(() => firstSetup(wanted, refused?.record.game));
  const [refusal, setRefusal] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const { names } = setup;
  const description = describe(setup.game);
  const change = (part: Partial<Setup>) => {
    setSetup({ ...setup, ...part });
    setRefusal(undefined);
    if (!refused) savedSetup.write({ ...setup, ...part });
  };

  const toFocus = useRef(-1);
  const focusName = (seat: number) =>
    form.current?.querySelectorAll<HTMLElement>(".name")[seat]?.focus();
  useLayoutEffect(() => {
    focusName(toFocus.current);
    toFocus.current = -1;
  });
  const hasRoom = names.length < description.max_players;
  const addPlayer = () => {
    toFocus.current = names.length;
    change({ names: [...names, ""] });
  };
  const pickName = (name: string) => {
    const free = names.findIndex((typed) => !typed.trim());
    change({ names: free >= 0 ? names.with(free, name) : [...names, name] });
  };
  // Enter goes on to the next name; on an empty last one, it starts the game.
  const onEnter = (event: KeyboardEvent, seat: number) => {
    const isLast = seat === names.length - 1;
    if (event.key !== "Enter" || (isLast && (!hasRoom || !names[seat]))) return;
    event.preventDefault();
    isLast ? addPlayer() : focusName(seat + 1);
  };

  const isStarting = useRef(false);
  const start = async (event: Event) => {
    event.preventDefault();
    const rules = chosenRules(description, setup.rules);
    if (!rules) form.current?.querySelector("details")?.setAttribute("open", "");
    if (!rules || isStarting.current) return;
    const typed = names.map((name) => name.trim()).filter(Boolean);
    // Blank fields are spare ones, unless the table has named nobody and is in a hurry.
    const isNamed = typed.length >= description.min_players;
    const players = (isNamed ? typed : names).map((name, seat) => ({
      name: name.trim() || t("new.player", { number: seat + 1 }),
    }));
    const game: GameFile = {
      format: settings.format,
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
      <form class="panel stack" ref={form} onSubmit={start}>
        {!refused && (
          <Choices
            legend={t("new.game")}
            options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
            value={setup.game}
            onChange={(game) => change({ game })}
          />
        )}
        <fieldset class="stack tight">
          <legend>{t("new.players")}</legend>
          {names.map((name, seat) => (
            <div class="row" key={seat}>
              <input
                class="name"
                aria-label={t("new.player", { number: seat + 1 })}
                placeholder={t("new.player", { number: seat + 1 })}
                autoComplete="off"
                autoCapitalize="words"
                enterKeyHint="next"
                dir="auto"
                value={name}
                onInput={(event) => change({ names: names.with(seat, event.currentTarget.value) })}
                onKeyDown={(event) => onEnter(event, seat)}
              />
              {names.length > description.min_players && (
                <IconButton
                  icon="close"
                  label={t("new.remove", { number: seat + 1 })}
                  onClick={() => change({ names: names.toSpliced(seat, 1) })}
                />
              )}
            </div>
          ))}
          {hasRoom && <Button onClick={addPlayer}>{t("new.add")}</Button>}
        </fieldset>
        {(hasRoom || names.includes("")) && <RecentNames taken={names} onPick={pickName} />}
        <details>
          <summary>{t("new.rules")}</summary>
          <div class="stack tight">
            <RuleFields
              game={description}
              rules={setup.rules}
              onChange={(rules) => change({ rules })}
            />
          </div>
        </details>
        <Refusal>{refusal ?? (refused && refusedStart(refused.record)?.message)}</Refusal>
        <button type="submit" class="button primary">
          {t("new.start")}
        </button>
      </form>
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
