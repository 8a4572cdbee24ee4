import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../components/words";
import { refusedStart } from "../model/changes";
import { Waiting } from "../python/status";
import { markGameInProgress } from "../site/game-in-progress";
import { OpenGame } from "../storage/open-game";
import { openExample, savedGames } from "./context";
import { RuleDialog } from "./dialogs/rule";
import { FileInput } from "./files/file-input";
import { incoming } from "./files/incoming";
import { Frame } from "./frame";
import { go, route } from "./route";
import { GameScreen } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { FileScreen, LinkScreen } from "./screens/incoming";
import { NewGameScreen } from "./screens/new-game";
import { UnreadableScreen } from "./screens/unreadable";
import { useLaterParts } from "./use-later-parts";

export function App() {
  const { name, value } = route.value;
  useEffect(() => {
    if (name === "example") openExample().then(() => go("", true));
  }, [name]);
  const hasGame = !!savedGames.current.value;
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
  const game = savedGames.current.value;
  if (name === "example") return null;
  if (name === "games") return <GamesScreen />;
  if (name === "standings" || name === "statistics") return <StandingsScreen wanted={value} />;
  if (name === "game") return <LinkScreen key={value} fragment={value} />;
  if (name === "import") return <FileScreen key={incoming.value?.id} given={incoming.value} />;
  if (name === "new" || !game) return <NewGameScreen key={value} wanted={value} />;
  if (game instanceof OpenGame) return <CurrentGame key={game.record.id} openGame={game} />;
  return <UnreadableScreen stored={game.stored} />;
}

function StandingsScreen({ wanted }: { wanted: string }) {
  const parts = useLaterParts();
  return (
    <Frame title={t("standings")}>
      {parts ? <parts.Standings key={wanted} wanted={wanted} /> : <Waiting />}
    </Frame>
  );
}

function CurrentGame({ openGame }: { openGame: OpenGame }) {
  // Damage that the checks on a record miss must still leave a way out.
  const [crash, drawAgain] = useErrorBoundary((error) => console.error(error));
  // The cause may be only a report that another version stored, which Python can make again.
  const hasRetried = useRef(false);
  useEffect(() => {
    if (!crash || hasRetried.current) return;
    hasRetried.current = true;
    openGame.forgetReport();
    drawAgain();
  }, [crash]);
  const { record, damage } = openGame;
  if (crash || damage.value) {
    return <UnreadableScreen stored={record} cause={damage.value?.message} />;
  }
  return refusedStart(record) ? (
    <NewGameScreen refused={openGame} />
  ) : (
    <GameScreen openGame={openGame} />
  );
}
