/** Games from outside: a link or a sheet is shown before it is kept, and nothing is overwritten. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { useLazy } from "../../components/lazy";
import { Refusal, Warnings } from "../../components/notes";
import { t, word } from "../../components/words";
import type { GameFile, Kept, Read } from "../../generated/types";
import type { Answer } from "../../model/api";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import { savedGames } from "../context";
import { pickFile } from "../files/file-input";
import { type Incoming, receive } from "../files/incoming";
import { BackToGame, Frame } from "../frame";
import type { ReadingOptions } from "../import/preview";
import { go } from "../route";
import { Board } from "../scoreboard/board";

export function LinkScreen({ fragment }: { fragment: string }) {
  const answer = useAnswer("unlink", { fragment });
  return (
    <Frame title={t("link")} layout="page wide">
      <Reading answer={answer} intro={t("link.intro")} keep={t("link.keep")} />
    </Frame>
  );
}

export function FileScreen({ file }: { file: Incoming | undefined }) {
  return (
    <Frame title={t("import.title")} layout="page wide">
      <Refusal>{file?.refusal}</Refusal>
      {file?.base64 === undefined ? (
        <Sources />
      ) : (
        <FileReading base64={file.base64} pasted={file.pasted} />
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

const loadPreview = () => import("../import/preview");
const AS_FOUND: ReadingOptions = { game: null, counted: false, running: {}, included: {} };

function FileReading({ base64, pasted }: { base64: string; pasted?: string }) {
  const [options, setOptions] = useState(AS_FOUND);
  const [chosen, setChosen] = useState<GameFile[]>();
  const answer = useAnswer("preview", { base64, ...options }, { steady: true });
  const parts = useLazy(loadPreview);
  const preview = answer?.result;
  const file = preview?.kind === "game" ? preview.games[0]?.scored?.game : undefined;
  if (preview?.kind === "backup") return <Restoring base64={base64} />;
  if (file || chosen) return <KeepingAll games={file ? [file] : (chosen ?? [])} />;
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
          onKeep={setChosen}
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
  return (
    <>
      <p>{intro}</p>
      <Warnings warnings={answer.result?.warnings ?? []} />
      <div class="tiles">
        <Button kind="primary" disabled={isKept} onClick={() => setKept(true)}>
          {keep}
        </Button>
        <Button onClick={() => go("", true)}>{t("cancel")}</Button>
      </div>
      {isKept && <Keeping game={scored.game} />}
      <h2>
        {word(`game.${scored.game.game}`)}
        {scored.report.over && ` · ${scored.report.outcome[0]}`}
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="board" aria-label={t("sheet")} tabIndex={0}>
        <Board {...scored} />
      </section>
    </>
  );
}

/** Has Python merge what came in with what is stored, and stores what is new. */
function useMerge(merge: (kept: Record<string, unknown>) => Promise<Answer<Kept[]>>) {
  const [answer, setAnswer] = useState<Answer<Kept[]>>();
  useEffect(() => {
    (async () => {
      const merged = await merge(await savedGames.gamesById());
      await savedGames.add(merged.result ?? []);
      setAnswer(merged);
    })();
  }, []);
  return answer;
}

function Keeping({ game }: { game: GameFile }) {
  const answer = useMerge((kept) => ask("keep", { game, kept }));
  const id = answer?.result?.[0]?.scored.game.id;
  useEffect(() => {
    if (id) savedGames.open(id).then(() => go("", true));
  }, [id]);
  return answer?.error ? <Refusal>{answer.error.message}</Refusal> : <Waiting />;
}

function KeepingAll({ games }: { games: GameFile[] }) {
  const [game, ...others] = games;
  return game && !others.length ? <Keeping game={game} /> : <KeepingSeveral games={games} />;
}

function KeepingSeveral({ games }: { games: GameFile[] }) {
  return <Added answer={useMerge((kept) => ask("keep_all", { games, kept }))} />;
}

function Restoring({ base64 }: { base64: string }) {
  return <Added answer={useMerge((kept) => ask("restore", { base64, kept }))} />;
}

function Added({ answer }: { answer?: Answer<Kept[]> }) {
  if (!answer) return <Waiting />;
  const added = answer.result?.filter(({ is_new }) => is_new).length ?? 0;
  return (
    <div class="panel stack">
      <Refusal>{answer.error?.message}</Refusal>
      {answer.result && (
        <p role="status">{t("backup.restored", { added, known: answer.result.length - added })}</p>
      )}
      <Button kind="primary" onClick={() => go("games", true)}>
        {t("games")}
      </Button>
    </div>
  );
}
