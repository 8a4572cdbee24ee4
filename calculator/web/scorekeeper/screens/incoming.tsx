/** The import screen: reads each file in turn, previews sheets and links, then saves the games. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { ImportedFile, Preview } from "../../generated/types";
import { isDayFirstIn } from "../../model/dates";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import type { Saved } from "../../storage/saved-games";
import { savedGames } from "../context";
import { pickFile, UndoImport } from "../files/file-input";
import { type Incoming, type IncomingFile, incoming, read, receive } from "../files/incoming";
import { BackToGame, Frame } from "../frame";
import { AddResult } from "../import/add-result";
import { afterEdit, DEFAULT_OPTIONS } from "../import/options";
import { useLazyComponents } from "../use-lazy-components";

type ReadFile = ImportedFile & { from?: "backup" | "file" };

export function FileScreen({ given }: { given: Incoming | undefined }) {
  // The games of each file read so far. They are saved together, after the last file.
  const [found, setFound] = useState<ReadFile[]>([]);
  // Coming back to this screen must not import the files again.
  useEffect(() => {
    return () => {
      if (incoming.peek() === given) incoming.value = undefined;
    };
  }, []);
  const files = given?.files ?? [];
  const file = files[found.length];
  // Thousands of games take a while to read, so that is done while the preview is looked at.
  const saved = useMemo(() => file && savedGames.settled(), [savedGames.changes.value]);
  const next = (read: ReadFile) => setFound([...found, read]);
  return (
    <Frame title={t("import.title")} layout="page wide">
      {file && files.length > 1 && (
        <div class="row">
          <p>
            {t("import.file", { number: found.length + 1, total: files.length, name: file.name })}
          </p>
          <Button onClick={() => next({ games: [] })}>{t("import.skip")}</Button>
        </div>
      )}
      <Refusal>{file?.refusal}</Refusal>
      {file?.base64 !== undefined ? (
        <FileReading key={found.length} {...file} base64={file.base64} onRead={next} />
      ) : file || !given ? (
        <ImportSources />
      ) : (
        <LazySaveImport found={found} saved={saved} />
      )}
    </Frame>
  );
}

/** The ways to bring a game in. */
function ImportSources() {
  return (
    <div class="panel stack">
      <p>{t("import.how")}</p>
      <Button onClick={pickFile}>{t("import.pick")}</Button>
      <PasteField label={t("import.paste")} initial="" onRead={receive} />
      <AddResult />
      <UndoImport />
      <BackToGame />
    </div>
  );
}

/** Pasted text can be corrected in place. */
function EditText({ isOpen, ...field }: Omit<FieldProps, "label"> & { isOpen: boolean }) {
  return (
    <details class="more" open={isOpen}>
      <summary>{t("import.edit")}</summary>
      <div class="stack">
        <PasteField label={t("import.edit")} {...field} />
      </div>
    </details>
  );
}

type FieldProps = { label: string; initial: string; onRead: (text: string) => void };

function PasteField({ label, initial, onRead }: FieldProps) {
  const [text, setText] = useState(initial);
  return (
    <>
      <label class="stack tight">
        <span class={initial ? "unseen" : undefined}>{label}</span>
        <textarea
          rows={initial ? 10 : 5}
          placeholder={t("import.example")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" disabled={!text.trim()} onClick={() => onRead(text)}>
        {t("import.read")}
      </Button>
    </>
  );
}

type FileProps = IncomingFile & { base64: string; onRead: (read: ReadFile) => void };

function FileReading({ onRead, ...given }: FileProps) {
  const [{ base64, pasted }, setFile] = useState(given);
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const region_day_first = isDayFirstIn(navigator.language);
  const answer = useAnswer(
    "preview",
    { base64, ...options, region_day_first },
    { keepsLast: true },
  );
  const lazy = useLazyComponents();
  // A refused change, such as a target of 0, leaves the last preview there to be changed again.
  const [preview, setPreview] = useState<Preview>();
  useEffect(() => {
    const { result } = answer ?? {};
    if (result?.kind === "backup") onRead({ games: result.ready, from: "backup" });
    else if (result?.kind === "game") {
      onRead({ games: result.ready, undated: new Date().toISOString(), from: "file" });
    } else if (result) setPreview(result);
  }, [answer]);
  if (!answer || (answer.result && !(preview && lazy))) return <Waiting />;
  const isRefused = !preview || (!preview.games.length && !preview.doubt);
  const edit = async (text: string) => {
    if (text === pasted) return;
    const edited = await read(text);
    setOptions(afterEdit(options, pasted ?? "", text));
    setPreview(undefined);
    setFile({ base64: "", ...edited });
  };
  // A doubt with one answer is often best settled by correcting the text.
  const isOpen = isRefused || preview.doubt?.offers.length === 1;
  const editText = pasted && <EditText initial={pasted} isOpen={isOpen} onRead={edit} />;
  return (
    <>
      <Refusal>{answer.error?.message}</Refusal>
      {preview && lazy ? (
        <lazy.ImportPreview
          preview={preview}
          options={options}
          onOptions={setOptions}
          onKeep={onRead}
        >
          {editText}
        </lazy.ImportPreview>
      ) : (
        editText
      )}
      {!pasted && isRefused && <ImportSources />}
    </>
  );
}

function LazySaveImport({ found, saved }: { found: ReadFile[]; saved?: Promise<Saved[]> }) {
  const lazy = useLazyComponents();
  const from = (found.find((file) => file.from === "backup") ?? found[0])?.from;
  const files = found.map(({ games, undated }) => ({ games, undated }));
  return lazy ? <lazy.SaveImport files={files} from={from} saved={saved} /> : <Waiting />;
}
