/** What a table can do once its game is over. */
import { useState } from "preact/hooks";
import type { ReportJson } from "../generated/types";
import { ask } from "../python/door";
import { startGame } from "../store/library";
import type { Table } from "../store/table";
import { Button } from "../ui/button";
import { Refusal, Waiting } from "../ui/notes";
import { t } from "../words";

interface Props {
  table: Table;
  report: ReportJson;
  onShare: () => void;
}

export function EndActions({ table, report, onShare }: Props) {
  const [isWinShared, setWinShared] = useState(table.record.game.stopped ?? false);
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const rematch = async () => {
    setWaiting(true);
    const { game } = table.record;
    const { result, error } = await ask("edit", { game, edit: { type: "rematch" } });
    setWaiting(false);
    setRefusal(error?.message);
    if (result) startGame(result.game);
  };
  const playOn = () => table.send({ kind: "edit", edit: { type: "play-on" } });
  return (
    <div class="stack no-print">
      {report.winners.length > 1 && !isWinShared && (
        <div class="tie stack">
          <p>{t("tie")}</p>
          <div class="tiles">
            <Button onClick={() => setWinShared(true)}>{t("tie.share")}</Button>
            <Button onClick={playOn}>{t("tie.play-on")}</Button>
          </div>
        </div>
      )}
      <div class="tiles">
        <Button kind="primary" disabled={isWaiting} onClick={rematch}>
          {t("rematch")}
        </Button>
        <Button onClick={onShare}>{t("share.short")}</Button>
      </div>
      {isWaiting && <Waiting />}
      <Refusal>{refusal}</Refusal>
    </div>
  );
}
