import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { refusedStart } from "../model/changes";
import { markGameInProgress } from "../site/game-in-progress";
import { OpenGame } from "../storage/open-game";
import { openExample, savedGames } from "./context";
import { RuleDialog } from "./dialogs/rule";
import { FileInput } from "./files/file-input";
import { incoming } from "./files/incoming";
import { go, route } from "./route";
import { GameScreen } from "./screens/game";
import { GamesScreen } from "./screens/games";
import { FileScreen, LinkScreen } from "./screens/incoming";
import { NewGameScreen } from "./screens/new-game";
import { StatisticsScreen } from "./screens/statistics";
import { UnreadableScreen } from "./screens/unreadable";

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
  if (name === "statistics") return <StatisticsScreen />;
  if (name === "game") return <LinkScreen fragment={value} />;
  if (name === "import") return <FileScreen key={incoming.value?.id} file={incoming.value} />;
  if (name === "new" || !game) return <NewGameScreen key={value} wanted={value} />;
  if (game instanceof OpenGame) return <CurrentGame key={game.record.id} openGame={game} />;
  return <UnreadableScreen stored={game.stored} />;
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
