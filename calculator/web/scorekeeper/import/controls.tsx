/** The choices about a whole sheet, which few imports need. */
import { Choices } from "../../components/choices";
import { config, gameInfo } from "../../components/config";
import { NumberField } from "../../components/number-field";
import { NumberPad } from "../../components/number-pad";
import { t, word } from "../../components/words";
import type { Scored } from "../../generated/types";
import { readNumber } from "../../model/read-number";
import { answer, type Editing } from "./options";

const NUMBERS = ["rounds", "running", "results"] as const;

/** `first` is the sheet's first game, unless it has a doubt or an error. */
export function SheetControls({ first, editing }: { first?: Scored; editing: Editing }) {
  const { options, onOptions } = editing;
  const game = gameInfo(options.answers.game ?? first?.game.game ?? "");
  return (
    <details class="more">
      <summary>{t("import.details")}</summary>
      <div class="panel stack">
        <Choices
          legend={t("import.numbers")}
          options={NUMBERS.map((kind) => [kind, t(`import.${kind}`)])}
          value={options.answers.numbers ?? ""}
          onChange={(kind) => answer(editing, "numbers", kind)}
        />
        <Choices
          legend={t("import.game")}
          options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
          value={game.id}
          onChange={(id) => answer(editing, "game", id)}
        />
        {game.house_rules.some(({ key }) => key === "target") && (
          <NumberPad>
            {/* biome-ignore lint/a11y/noLabelWithoutControl: NumberField is an input */}
            <label class="row spread">
              <span>{t("import.target")}</span>
              <NumberField
                maxLength={4}
                placeholder={String(first?.report.target ?? "")}
                value={String(options.target ?? "")}
                onChange={(text) => onOptions({ ...options, target: readNumber(text) ?? null })}
              />
            </label>
          </NumberPad>
        )}
      </div>
    </details>
  );
}
