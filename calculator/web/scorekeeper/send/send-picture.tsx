/** Shows a ranking as a picture, and shares it. Without the Web Share API, offers Save and Copy. */
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Icon } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import { saveFiles } from "../../site/save-file";
import { fileWithDate } from "../files/save";
import { CopyButton } from "./copy-button";
import { drawRanking, type Ranking } from "./picture";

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
  const [canShare, setCanShare] = useState("share" in navigator);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return setFiles([]);
    drawRanking(context, ranking);
    context.canvas.toBlob((blob) => setFiles(blob ? [fileWithDate(stem, "png", blob)] : []));
  }, [JSON.stringify(ranking)]);
  const send = () => {
    const takesPicture = files?.length && navigator.canShare?.({ files });
    navigator
      .share(takesPicture ? { files, text } : { text })
      .catch(({ name }) => setCanShare(name === "AbortError")); // the user only cancelled
  };
  return (
    <>
      <canvas ref={canvas} class="sent-picture" role="img" aria-label={ranking.headline} />
      <Refusal>{files?.length === 0 && t("picture.failed")}</Refusal>
      {canShare ? (
        <Button kind="primary" disabled={!files} onClick={send}>
          <Icon name="share" />
          {t("send")}
        </Button>
      ) : (
        <div class="tiles">
          <Button disabled={!files?.length} onClick={() => saveFiles(files ?? [])}>
            {t("picture.save")}
          </Button>
          <CopyButton kind="primary" label={t("send.copy")} text={text} />
        </div>
      )}
    </>
  );
}
