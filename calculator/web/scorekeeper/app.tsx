/** The scorekeeper's root component. It picks the screen from the URL fragment, `#name=value`. */
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../components/words";
import { refusedStart } from "../model/queue";
import { Waiting } from "../python/status";
import { markGameInProgress } from "../site/game-in-progress";
import { OpenGame } from "../storage/open-game";
import { currentGame, openExample } from "./context";
import { RuleDialog } from "./dialogs/rule";
import { FileInput } from "./files/file-input";
import { incoming } from "./files/incoming";
import { Frame } from "./frame";
import { go, route } from "./route";
import { DeletedScreen } from "./screens/deleted";
import { GameScreen } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { FileScreen } from "./screens/incoming";
import { NewGameScreen } from "./screens/new-game";
import { SentGameScreen } from "./screens/sent-game";
import { UnreadableScreen } from "./screens/unreadable";
import { useLazyComponents } from "./use-lazy-components";

export function App() {
  const { name, value } = route.value;
  useEffect(() => {
    if (name === "example") openExample().then(() => go("", true));
  }, [name]);
  const hasGame = !!currentGame.shown.value;
  useEffect(() => void (hasGame || markGameInProgress(false)), [hasGame]);
  return (
    <>
      <Screen name={name} value={value} />
      <FileInput />
      <RuleDialog />
    </>
  );
}

function Screen({ name, value }: { name: string; value: string }) {
  const game = currentGame.shown.value;
  const deleted = currentGame.deleted.value;
  if (name === "example") return null;
  if (name === "games") return <GamesScreen />;
  if (name === "standings") return <StandingsScreen wanted={value} />;
  if (name === "game") return <SentGameScreen key={value} fragment={value} />;
  if (name === "import") return <FileScreen key={incoming.value?.id} given={incoming.value} />;
  if (name !== "new" && deleted?.by === "another tab") return <DeletedScreen id={deleted.id} />;
  if (name === "new" || !game) return <NewGameScreen key={value} wanted={value} />;
  if (game instanceof OpenGame) return <OpenGameScreen key={game.record.id} openGame={game} />;
  return <UnreadableScreen stored={game.stored} />;
}

function StandingsScreen({ wanted }: { wanted: string }) {
  const lazy = useLazyComponents();
  return (
    <Frame title={t("standings")} layout="page standings-page">
      {lazy ? <lazy.Standings key={wanted} wanted={wanted} /> : <Waiting />}
    </Frame>
  );
}

function OpenGameScreen({ openGame }: { openGame: OpenGame }) {
  // If a damaged record crashes the screen, the user must still be able to export it.
  const [crash, drawAgain] = useErrorBoundary((error) => console.error(error));
  // Retry once without the cached report, which another version may have written.
  const hasRetried = useRef(false);
  useEffect(() => {
    if (!crash || hasRetried.current) return;
    hasRetried.current = true;
    openGame.forgetReport();
    drawAgain();
  }, [crash]);
  const { record, readError } = openGame;
  if (crash || readError.value) {
    return <UnreadableScreen stored={record} cause={readError.value?.message} />;
  }
  return refusedStart(record) ? (
    <NewGameScreen refused={openGame} />
  ) : (
    <GameScreen openGame={openGame} />
  );
}
