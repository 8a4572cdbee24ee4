/** Games from outside: a link or a sheet is shown before it is kept, and no round is lost unasked. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal, Warnings } from "../../components/notes";
import { t, word } from "../../components/words";
import type { GameFile, Read } from "../../generated/types";
import type { Answer } from "../../model/api";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import { isExample } from "../../storage/saved-games";
import { pickFile } from "../files/file-input";
import { type Incoming, type IncomingFile, incoming, receive } from "../files/incoming";
import { BackToGame, Frame } from "../frame";
import type { ReadingOptions } from "../import/preview";
import { go } from "../route";
import { Board } from "../scoreboard/board";
import { SheetPane } from "../scoreboard/sheet-pane";
import { useLaterParts } from "../use-later-parts";

export function LinkScreen({ fragment }: { fragment: string }) {
  const answer = useAnswer("unlink", { fragment });
  return (
    <Frame title={t("link")} layout="page wide">
      <Reading answer={answer} intro={t("link.intro")} keep={t("link.keep")} />
    </Frame>
  );
}

export function FileScreen({ given }: { given: Incoming | undefined }) {
  // The games of each file that has been dealt with. They are kept together, after the last.
  const [found, setFound] = useState<GameFile[][]>([]);
  // Coming back to this screen must not import the files again.
  useEffect(() => {
    return () => {
      if (incoming.peek() === given) incoming.value = undefined;
    };
  }, []);
  const files = given?.files ?? [];
  const file = files[found.length];
  const next = (games: GameFile[]) => setFound([...found, games]);
  return (
    <Frame title={t("import.title")} layout="page wide">
      {file && files.length > 1 && (
        <div class="row">
          <p>
            {t("import.file", { number: found.length + 1, total: files.length, name: file.name })}
          </p>
          <Button onClick={() => next([])}>{t("import.skip")}</Button>
        </div>
      )}
      <Refusal>{file?.refusal}</Refusal>
      {file?.base64 !== undefined ? (
        <FileReading key={found.length} {...file} base64={file.base64} onRead={next} />
      ) : file || !given ? (
        <Sources />
      ) : (
        <LazyKeeping games={found.flat()} />
      )}
    </Frame>
  );
}

/** Cells that were refused come back to the field, to be mended there. */
function Sources({ pasted = "" }: { pasted?: string }) {
  const [cells, setCells] = useState(pasted);
  return (
    <div class="panel stack">
      <p>{t("import.how")}</p>
      <Button onClick={pickFile}>{t("import.pick")}</Button>
      <label class="stack tight">
        <span>{t("import.paste")}</span>
        <textarea rows={5} value={cells} onInput={(event) => setCells(event.currentTarget.value)} />
      </label>
      <Button kind="primary" disabled={!cells.trim()} onClick={() => receive(cells)}>
        {t("import.read")}
      </Button>
      <BackToGame />
    </div>
  );
}

const AS_FOUND: ReadingOptions = { game: null, counted: false, running: {}, included: {} };

type FileProps = IncomingFile & { base64: string; onRead: (games: GameFile[]) => void };

function FileReading({ base64, pasted, onRead }: FileProps) {
  const [options, setOptions] = useState(AS_FOUND);
  const answer = useAnswer("preview", { base64, ...options }, { steady: true });
  const parts = useLaterParts();
  const preview = answer?.result;
  const file = preview?.kind === "game" ? preview.games[0]?.scored?.game : undefined;
  const backup = useAnswer("backup_games", preview?.kind === "backup" ? { base64 } : undefined);
  const whole = file ? [file] : backup?.result;
  useEffect(() => whole && onRead(whole), [!whole]);
  if (backup?.error) return <Refusal>{backup.error.message}</Refusal>;
  if (whole || preview?.kind === "backup") return <Waiting />;
  if (!answer || !parts) return <Waiting />;

  // A sheet may be refused only because it was read as the wrong game.
  const isOtherKind = /^(file|workbook|link)-/.test(answer.error?.code ?? "") || isJson(base64);
  return (
    <>
      <Refusal>{answer.error?.message}</Refusal>
      {preview ? (
        <parts.ImportPreview
          preview={preview}
          options={options}
          onOptions={setOptions}
          onKeep={onRead}
          onCancel={() => go("", true)}
        />
      ) : (
        !isOtherKind && <parts.SheetOptions options={options} onOptions={setOptions} />
      )}
      {(!preview || preview.games.some(({ error }) => error)) && <Sources pasted={pasted} />}
    </>
  );
}

const isJson = (base64: string) => /^[^\w]*[[{]/.test(atob(base64.slice(0, 40)));

function Reading({ answer, intro, keep }: { answer?: Answer<Read>; intro: string; keep: string }) {
  const [isKept, setKept] = useState(false);
  if (!answer) return <Waiting />;
  const scored = answer.result?.scored;
  if (!scored) return <Refusal>{answer.error?.message}</Refusal>;
  if (isKept) return <LazyKeeping games={[scored.game]} />;
  return (
    <>
      <p>{intro}</p>
      <Warnings warnings={answer.result?.warnings ?? []} />
      <div class="tiles">
        <Button kind="primary" onClick={() => setKept(true)}>
          {keep}
        </Button>
        <Button onClick={() => go("", true)}>{t("cancel")}</Button>
      </div>
      <h2>
        {isExample(scored.game.id ?? "")
          ? t("example")
          : (scored.game.title ?? word(`game.${scored.game.game}`))}
        {scored.report.over && ` · ${scored.report.outcome[0]}`}
      </h2>
      <SheetPane label={t("sheet")}>
        <Board {...scored} />
      </SheetPane>
    </>
  );
}

function LazyKeeping({ games }: { games: GameFile[] }) {
  const parts = useLaterParts();
  return parts ? <parts.Keeping games={games} /> : <Waiting />;
}
