/**
 * Shows a ranking as a picture, and sends it or its message. They go one at a time, as some apps
 * keep only one of the two.
 */
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import { saveFiles } from "../../site/save-file";
import { fileWithDate } from "../files/save";
import { CopyButton } from "./copy-button";
import { drawRanking, type Ranking } from "./picture";

/** The user cancelled, or tapped again while the share sheet was opening. */
const NO_FAILURES = ["AbortError", "InvalidStateError"];

interface Props {
  ranking: Ranking;
  text: string;
  /** The start of the picture's file name. */
  stem: string;
}

export function SendPicture({ ranking, text, stem }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made before the tap, since Safari shares only right after one. Empty if that failed.
  const [files, setFiles] = useState<File[]>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return setFiles([]);
    drawRanking(context, ranking);
    context.canvas.toBlob((blob) => setFiles(blob ? [fileWithDate(stem, "png", blob)] : []));
  }, [JSON.stringify(ranking)]);
  const send = (data: ShareData) => {
    setFailed(false);
    navigator.share(data).catch(({ name }) => setFailed(!NO_FAILURES.includes(name)));
  };
  const canShare = "share" in navigator;
  const canSharePicture = canShare && (!files || navigator.canShare?.({ files }));
  return (
    <>
      <canvas ref={canvas} class="sent-picture" role="img" aria-label={ranking.headline} />
      <div class="tiles">
        {canSharePicture && (
          <Button kind="primary" disabled={!files?.length} onClick={() => send({ files })}>
            {t("send.picture")}
          </Button>
        )}
        {canShare && (
          <Button kind="primary" onClick={() => send({ text })}>
            {t("send.message")}
          </Button>
        )}
        <Button disabled={!files?.length} onClick={() => saveFiles(files ?? [])}>
          {t("picture.save")}
        </Button>
        <CopyButton kind={canShare ? undefined : "primary"} label={t("send.copy")} text={text} />
      </div>
      <Refusal>{files?.length === 0 && t("picture.failed")}</Refusal>
      <Refusal>{hasFailed && t("send.failed")}</Refusal>
    </>
  );
}
