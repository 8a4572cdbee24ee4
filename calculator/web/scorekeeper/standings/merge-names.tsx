/** Merges two spellings of a player's name, by renaming `drop` to `keep` in every saved game. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { Renaming } from "../../generated/types";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { forgetName } from "../../storage/recent-names";
import { savedGames } from "../context";

const MAX_SUGGESTIONS = 3;

export function MergeNames({ names, similar }: { names: string[]; similar: string[][] }) {
  const [pair, setPair] = useState({ drop: "", keep: "" });
  const [done, setDone] = useState<{ keep: string; drop: string; renamings: Renaming[] }>();
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const rename = async (changes: Array<{ id: string; from: string; to: string }>) => {
    const refusals = await Promise.all(
      changes.map(({ id, from, to }) =>
        savedGames.edit(id, ({ players }) => ({
          type: "rename",
          seat: players.findIndex(({ name }) => name === from),
          name: to,
        })),
      ),
    );
    savedGames.changes.value += 1;
    return refusals.find(Boolean);
  };
  const merge = async (keep: string, drop: string) => {
    setBusy(true);
    const { result, error } = await ask("merge_names", {
      games: await savedGames.games(),
      keep,
      drop,
    });
    setRefusal(
      (error ?? (await rename(result.map(({ id, was }) => ({ id, from: was, to: keep })))))
        ?.message,
    );
    setBusy(false);
    if (!result) return;
    forgetName(drop);
    setDone({ keep, drop, renamings: result });
    setPair({ drop: "", keep: "" });
  };
  const undo = async () => {
    setDone(undefined);
    const back = done?.renamings.map(({ id, was }) => ({ id, from: done.keep, to: was }));
    setRefusal((await rename(back ?? []))?.message);
  };
  return (
    <div class="stack tight">
      {done && (
        <div class="panel row">
          <p role="status">
            {t("merge.done", { keep: done.keep, drop: done.drop, count: done.renamings.length })}
          </p>
          <Button onClick={undo}>{t("undo")}</Button>
        </div>
      )}
      {similar.slice(0, MAX_SUGGESTIONS).map(([first = "", second = ""]) => (
        <div class="panel stack tight" key={first + second}>
          <p>{t("merge.similar", { first, second })}</p>
          <div class="tiles">
            <Button disabled={isBusy} onClick={() => merge(first, second)}>
              {t("merge.as", { name: first })}
            </Button>
            <Button disabled={isBusy} onClick={() => merge(second, first)}>
              {t("merge.as", { name: second })}
            </Button>
          </div>
        </div>
      ))}
      {names.length > 2 && (
        <details class="more">
          <summary>{t("merge")}</summary>
          <div class="stack tight">
            {(["drop", "keep"] as const).map((key) => (
              <label key={key}>
                {t(`merge.${key}`)}
                <select
                  value={pair[key]}
                  onChange={(event) => setPair({ ...pair, [key]: event.currentTarget.value })}
                >
                  {["", ...names].map((name) => (
                    <option key={name} value={name}>
                      {name}
                    </option>
                  ))}
                </select>
              </label>
            ))}
            <Button
              disabled={isBusy || !pair.keep || !pair.drop || pair.keep === pair.drop}
              onClick={() => merge(pair.keep, pair.drop)}
            >
              {t("merge.do")}
            </Button>
          </div>
        </details>
      )}
      {isBusy && <Waiting />}
      <Refusal>{refusal}</Refusal>
    </div>
  );
}
