/** A sheet that could mean several things: the lines in question, and what each answer gives. */
import { formatDate } from "../../components/words";
import type { Doubt, SheetTable } from "../../generated/types";
import { outcomeOf, Totals } from "./found-game";
import { answer, type Editing } from "./options";
import { SheetCells } from "./sheet-cells";

const ROWS_ABOVE = 2;
const ROWS_SHOWN = 5;

interface Props {
  doubt: Doubt;
  tables: SheetTable[];
  editing: Editing;
}

export function DoubtChoice({ doubt, tables, editing }: Props) {
  const table = tables.find(({ rows }) => rows.some(({ line }) => line >= doubt.line));
  const at = table?.rows.findIndex(({ line }) => line >= doubt.line) ?? 0;
  const rows = table?.rows.slice(Math.max(at - ROWS_ABOVE, 0)).slice(0, ROWS_SHOWN) ?? [];
  return (
    <section class="doubt stack tight" data-testid="import-question">
      <h2 aria-live="polite">{doubt.question}</h2>
      {table && <SheetCells table={{ ...table, rows }} lineInQuestion={doubt.line} />}
      {doubt.offers.map(({ answer: value, label, games }) => (
        <button
          // A new doubt gets new buttons, so that none stays pressed or focused.
          key={`${doubt.key} ${value}`}
          type="button"
          class="offer"
          onClick={() => answer(editing, doubt.key, value)}
        >
          <strong>{label}</strong>
          {games.map((scored) => (
            <span key={JSON.stringify(scored.game)}>
              <Totals scored={scored} isOffer />
              <small class="hint">
                {doubt.key === "order" ? formatDate(scored.game.date) : outcomeOf(scored)}
              </small>
            </span>
          ))}
        </button>
      ))}
    </section>
  );
}
