/** Corrects a game that is only its final totals. */
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { OpenGame } from "../../storage/open-game";
import { ResultForm } from "../import/result-form";
import { useSubmit } from "./use-submit";

export function ResultDialog({ openGame, onClose }: { openGame: OpenGame; onClose: () => void }) {
  const { submit, refusal } = useSubmit(openGame);
  return (
    <Dialog title={t("result.correct")} onClose={onClose}>
      <ResultForm
        game={openGame.view.game}
        onSubmit={async (edit) => (await submit(edit)) && onClose()}
      />
      <Refusal>{refusal}</Refusal>
    </Dialog>
  );
}
