/** The counts that go with an entry, such as the action cards still held. */
import { describe } from "../config";
import { IconButton } from "../ui/icon";
import { t, word } from "../words";
import { currentEntry, withEntry } from "./draft";
import type { DraftProps } from "./props";

export function Tallies({ game, draft, update, besideGrid }: DraftProps & { besideGrid: boolean }) {
  const { tallies } = currentEntry(draft);
  const asked = describe(game.game).form.tallies.filter(
    (tally) => tally.beside_grid || !besideGrid,
  );
  return (
    <>
      {asked.map(({ key, high }) => {
        const [count, label] = [tallies[key] ?? 0, word(`tally.${key}`)];
        const set = (value: number) =>
          update((latest) => withEntry(latest, { tallies: { ...tallies, [key]: value } }));
        return (
          <div class="row tally" key={key}>
            <span>{label}</span>
            <IconButton
              icon="minus"
              label={t("tally.fewer", { label })}
              disabled={count <= 0}
              onClick={() => set(count - 1)}
            />
            <output>{count}</output>
            <IconButton
              icon="plus"
              label={t("tally.more", { label })}
              disabled={count >= high}
              onClick={() => set(count + 1)}
            />
          </div>
        );
      })}
    </>
  );
}
