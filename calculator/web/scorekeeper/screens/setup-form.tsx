/** The new-game form. The build also writes it into the page, so that it takes input at once. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { config, gameInfo } from "../../components/config";
import { Icon, IconButton } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { marksOf, PlayerMark } from "../../components/player";
import {
  chosenRules,
  type RuleDraft,
  RuleFields,
  showWrongField,
} from "../../components/rule-fields";
import { t, word } from "../../components/words";
import { withNextColour } from "../../model/colours";
import { RecentNames } from "../recent-names";

export interface Setup {
  game: string;
  names: string[];
  /** By seat: the colours that were chosen with a tap. */
  colours?: Array<number | null>;
  rules: RuleDraft;
}

export const blankSetup = (game: string): Setup => ({
  game,
  names: Array(gameInfo(game).min_players).fill(""),
  rules: {},
});

/** The names typed into the prerendered form before this script had loaded. */
export function setupTypedBeforeLoad(): Setup | undefined {
  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-built-form] .name")];
  const names = fields.map(({ value }) => value);
  return names.length ? { ...blankSetup(config.games[0].id), names } : undefined;
}

interface Props {
  setup: Setup;
  colours: number[];
  canChooseGame: boolean;
  refusal?: string;
  onChange: (part: Partial<Setup>) => void;
  onStart: (rules: RuleDraft) => void;
}

export function SetupForm({ setup, colours, canChooseGame, refusal, onChange, onStart }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { names } = setup;
  const description = gameInfo(setup.game);
  const [opensOnOtherGame] = useState(setup.game !== config.games[0].id || undefined);
  const toFocus = useRef(-1);
  const focusName = (seat: number) =>
    form.current?.querySelectorAll<HTMLElement>(".name")[seat]?.focus();
  useLayoutEffect(() => {
    focusName(toFocus.current);
    toFocus.current = -1;
  });
  const marks = marksOf(
    names.map((name, seat) => name || `${seat + 1}`),
    colours,
  );
  const hasRoom = names.length < description.max_players;
  const addPlayer = () => {
    toFocus.current = names.length;
    onChange({ names: [...names, ""] });
  };
  const pickName = (name: string) => {
    const free = names.findIndex((typed) => !typed.trim());
    onChange({ names: free >= 0 ? names.with(free, name) : [...names, name] });
  };
  const changeColour = (seat: number) => {
    const next = withNextColour(colours, seat);
    const chosen = (colour: number, at: number) =>
      colour === colours[at] ? (setup.colours?.[at] ?? null) : colour;
    onChange({ colours: next.map(chosen) });
  };
  const remove = (seat: number) =>
    onChange({ names: names.toSpliced(seat, 1), colours: setup.colours?.toSpliced(seat, 1) });
  // Enter goes on to the next name; on an empty last one, it starts the game.
  const onEnter = (event: KeyboardEvent, seat: number) => {
    const isLast = seat === names.length - 1;
    if (event.key !== "Enter" || (isLast && (!hasRoom || !names[seat]))) return;
    event.preventDefault();
    isLast ? addPlayer() : focusName(seat + 1);
  };

  const start = (event: Event) => {
    event.preventDefault();
    const rules = chosenRules(description, setup.rules);
    if (rules) onStart(rules);
    else showWrongField(form.current);
  };

  return (
    <form class="setup stack" ref={form} onSubmit={start}>
      <fieldset class="stack tight">
        <legend>{t("new.players")}</legend>
        {names.map((name, seat) => (
          <div class="setup-player" key={seat}>
            <button
              type="button"
              data-repeats
              aria-label={t("new.colour", { number: seat + 1 })}
              title={t("new.colour", { number: seat + 1 })}
              onClick={() => changeColour(seat)}
            >
              <PlayerMark {...marks[seat]} />
            </button>
            <input
              class="name"
              aria-label={t("new.player", { number: seat + 1 })}
              placeholder={t("new.player", { number: seat + 1 })}
              autoComplete="off"
              autoCapitalize="words"
              enterKeyHint="next"
              dir="auto"
              value={name}
              onInput={(event) => onChange({ names: names.with(seat, event.currentTarget.value) })}
              onKeyDown={(event) => onEnter(event, seat)}
            />
            {names.length > description.min_players && (
              <IconButton
                icon="close"
                label={t("new.remove", { number: seat + 1 })}
                onClick={() => remove(seat)}
              />
            )}
          </div>
        ))}
        {hasRoom && (
          <Button onClick={addPlayer}>
            <Icon name="plus" />
            {t("new.add")}
          </Button>
        )}
      </fieldset>
      {(hasRoom || names.includes("")) && <RecentNames taken={names} onPick={pickName} />}
      <div>
        <details class="more">
          <summary>{t("new.rules")}</summary>
          <RuleFields
            game={description}
            rules={setup.rules}
            onChange={(rules) => onChange({ rules })}
          />
        </details>
        {canChooseGame && (
          <details class="more" open={opensOnOtherGame}>
            <summary>{t("new.other-games")}</summary>
            <Choices
              legend={t("new.game")}
              isLegendHidden
              options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
              value={setup.game}
              onChange={(game) => onChange({ game })}
            />
          </details>
        )}
      </div>
      <Refusal>{refusal}</Refusal>
      <button type="submit" class="button primary">
        {t("new.start")}
      </button>
    </form>
  );
}
