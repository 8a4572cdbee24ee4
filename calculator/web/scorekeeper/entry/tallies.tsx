import { IconButton } from "../../components/icon";
import { t, word } from "../../components/words";
import { currentEntry, withEntry } from "../../model/draft";
import type { DraftProps } from "./props";

export function Tallies({ form, draft, update, besideGrid }: DraftProps & { besideGrid: boolean }) {
  const { tallies } = currentEntry(draft);
  const asked = form.tallies.filter((tally) => tally.beside_grid || !besideGrid);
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
