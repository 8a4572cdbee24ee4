/** The new-game form. The build also writes it into the page, so that it takes input at once. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { config, describe } from "../../components/config";
import { IconButton } from "../../components/icon";
import { Refusal } from "../../components/notes";
import {
  chosenRules,
  type RuleDraft,
  RuleFields,
  showWrongField,
} from "../../components/rule-fields";
import { t, word } from "../../components/words";
import { RecentNames } from "../recent-names";

export interface Setup {
  game: string;
  names: string[];
  rules: RuleDraft;
}

export const blankSetup = (game: string): Setup => ({
  game,
  names: Array(describe(game).min_players).fill(""),
  rules: {},
});

/** The names typed into the built form before this script had come. */
export function typedEarly(): Setup | undefined {
  const fields = [...document.querySelectorAll<HTMLInputElement>("[data-built-form] .name")];
  const names = fields.map(({ value }) => value);
  return names.length ? { ...blankSetup(config.games[0].id), names } : undefined;
}

interface Props {
  setup: Setup;
  canChooseGame: boolean;
  refusal?: string;
  onChange: (part: Partial<Setup>) => void;
  onStart: (rules: RuleDraft) => void;
}

export function SetupForm({ setup, canChooseGame, refusal, onChange, onStart }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const { names } = setup;
  const description = describe(setup.game);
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
    onChange({ names: [...names, ""] });
  };
  const pickName = (name: string) => {
    const free = names.findIndex((typed) => !typed.trim());
    onChange({ names: free >= 0 ? names.with(free, name) : [...names, name] });
  };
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
    <form class="panel stack" ref={form} onSubmit={start}>
      {canChooseGame && (
        <Choices
          legend={t("new.game")}
          options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
          value={setup.game}
          onChange={(game) => onChange({ game })}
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
              onInput={(event) => onChange({ names: names.with(seat, event.currentTarget.value) })}
              onKeyDown={(event) => onEnter(event, seat)}
            />
            {names.length > description.min_players && (
              <IconButton
                icon="close"
                label={t("new.remove", { number: seat + 1 })}
                onClick={() => onChange({ names: names.toSpliced(seat, 1) })}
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
            onChange={(rules) => onChange({ rules })}
          />
        </div>
      </details>
      <Refusal>{refusal}</Refusal>
      <button type="submit" class="button primary">
        {t("new.start")}
      </button>
    </form>
  );
}
