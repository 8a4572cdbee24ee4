import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import type { GameRecord } from "../../model/record";
import { saveFiles } from "../../site/save-file";
import { named } from "../files/save";
import { drawResult } from "./picture";

interface Props {
  record: GameRecord;
  report: ReportJson;
  onClose: () => void;
}

export function PictureDialog({ record, report, onClose }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made before the tap, since Safari shares only right after one. Null if that failed.
  const [files, setFiles] = useState<File[] | null>();
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return setFiles(null);
    drawResult(pen, record, report);
    pen.canvas.toBlob((blob) => setFiles(blob && [named(record.game.game, "png", blob)]));
  }, [report]);
  return (
    <Dialog title={t("picture.title")} onClose={onClose}>
      <canvas
        ref={canvas}
        class="picture"
        role="img"
        aria-label={report.outcome[0] ?? t("picture.title")}
      />
      <Refusal>{files === null && t("picture.failed")}</Refusal>
      <div class="tiles">
        {files && navigator.canShare?.({ files }) && (
          <Button kind="primary" onClick={() => navigator.share({ files }).catch(() => undefined)}>
            {t("share.send")}
          </Button>
        )}
        <Button disabled={!files} onClick={() => files && saveFiles(files)}>
          {t("picture.save")}
        </Button>
      </div>
    </Dialog>
  );
}
