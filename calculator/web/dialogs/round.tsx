/** One round: why its scores are what they are, and what can be done to it. */
import { type Draft, draftBefore, draftOf } from "../entry/draft";
import type { ReportJson } from "../generated/types";
import { abandon, setDraft } from "../store/changes";
import type { Table } from "../store/table";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { RoundNotes } from "../ui/notes";
import { t } from "../words";

interface Props {
  table: Table;
  report: ReportJson | null;
  index: number;
  onClose: () => void;
}

export function RoundDialog({ table, report, index, onClose }: Props) {
  const round = table.record.game.rounds[index];
  if (!round) return null;
  const type = (draft: Draft) => {
    table.change(setDraft(draft));
    onClose();
  };
  const remove = () => {
    table.change(abandon);
    table.send({ kind: "edit", edit: { type: "delete-round", index } });
    onClose();
  };
  const firstSeat = round.entries.findIndex((entry) => entry !== null);
  return (
    <Dialog title={t("round.title", { number: index + 1 })} onClose={onClose}>
      <div>
        {round.counted && <p class="hint">{t("entry.counted.note")}</p>}
        {report && <RoundNotes report={report} index={index} />}
      </div>
      <Button kind="primary" onClick={() => type(draftOf(round, index, firstSeat))}>
        {t("round.correct")}
      </Button>
      <Button onClick={() => type(draftBefore(round, index))}>{t("round.insert")}</Button>
      <Button kind="danger" onClick={remove}>
        {t("round.delete")}
      </Button>
    </Dialog>
  );
}
