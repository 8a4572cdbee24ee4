/**
 * Plus and minus buttons for tallies: the things besides points that a player counts in a round,
 * such as the action cards still held in Skyjo Action.
 */
import type { EntryForm } from "../generated/types";
import { IconButton } from "./icon";
import { t, word } from "./words";

interface Props {
  form: EntryForm;
  /** The player's cards were entered as a grid, so skip the tallies that can be read from it. */
  besideGrid: boolean;
  counts: Record<string, number>;
  onChange: (counts: Record<string, number>) => void;
}

export function Tallies({ form, besideGrid, counts, onChange }: Props) {
  const asked = form.tallies.filter((tally) => tally.beside_grid || !besideGrid);
  return (
    <>
      {asked.map(({ key, high }) => {
        const [count, label] = [counts[key] ?? 0, word(`tally.${key}`)];
        const set = (value: number) => onChange({ ...counts, [key]: value });
        return (
          <div class="row tally" key={key}>
            <span>{label}</span>
            <IconButton
              data-repeats
              icon="minus"
              label={t("tally.fewer", { label })}
              disabled={count <= 0}
              onClick={() => set(count - 1)}
            />
            <output>{count}</output>
            <IconButton
              data-repeats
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
