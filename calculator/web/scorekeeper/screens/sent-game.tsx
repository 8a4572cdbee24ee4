/** A game that came by link. It shows the link's own summary until Python has scored the game. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { gameInfo } from "../../components/config";
import { Refusal } from "../../components/notes";
import { marksOf, PlayerMark } from "../../components/player";
import { t, word } from "../../components/words";
import type { Scored } from "../../generated/types";
import { isExample } from "../../model/example";
import { type LinkSummary, readLinkSummary } from "../../model/link-summary";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import { suggestColours } from "../../storage/player-colours";
import { WhyItEnded } from "../finish/finish";
import { Podium } from "../finish/podium";
import { Frame } from "../frame";
import { Pane, type Tab, Tabs } from "../game/panes";
import { PlayerList, PlayerRow, Rank, Total } from "../game/player-list";
import { ScoreSheet } from "../score-sheet/score-sheet";
import { useLazyComponents } from "../use-lazy-components";

export function SentGameScreen({ fragment }: { fragment: string }) {
  // Null once it is known that the link has none.
  const [summary, setSummary] = useState<LinkSummary | null>();
  useEffect(() => void readLinkSummary(fragment).then((found) => setSummary(found ?? null)), []);
  // "unlink" decodes the link. The call starts Python's download, so it waits for the summary.
  const answer = useAnswer("unlink", summary === undefined ? undefined : { fragment });
  const [isSaving, setSaving] = useState(false);
  const lazy = useLazyComponents(isSaving);
  const scored = answer?.result;
  const shown = answer ? scored && summaryOf(scored) : summary;

  if (!shown || (scored && isSaving)) {
    return (
      <Frame title={t("link")} layout="page wide" hasLinks={!!answer}>
        <Refusal>{answer?.error?.message}</Refusal>
        {scored && lazy && <lazy.SaveImport files={[{ games: [scored.game] }]} from="file" />}
        {!answer && summary === null && <Waiting />}
      </Frame>
    );
  }
  return (
    <Frame
      title={shown.title ?? word(`game.${gameInfo(shown.game).id}`)}
      subtitle={t("link")}
      layout="game"
      hasLinks={false}
    >
      <SentGame summary={shown} scored={scored} onKeep={() => setSaving(true)} />
    </Frame>
  );
}

const summaryOf = ({ game, report }: Scored): LinkSummary => ({
  ...report,
  title: isExample(game.id) ? t("example") : (game.title ?? null),
});

interface Props {
  summary: LinkSummary;
  scored: Scored | undefined;
  onKeep: () => void;
}

function SentGame({ summary, scored, onKeep }: Props) {
  const [tab, setTab] = useState<Tab>("totals");
  const colours = suggestColours(summary.players); // does not store the names
  return (
    <>
      <div class="game-bar">
        <Tabs tab={tab} isOver={summary.over} onChange={setTab} />
      </div>
      <Pane tab="totals" isActive={tab === "totals"}>
        <div class="finish">
          {summary.over ? (
            <Podium result={summary} colours={colours} players={scored?.game.players}>
              <WhyItEnded report={scored?.report} />
            </Podium>
          ) : (
            <Totals summary={summary} colours={colours} />
          )}
          <div class="finish-actions">
            {scored ? (
              <Button kind="primary" onClick={onKeep}>
                {t("link.keep")}
              </Button>
            ) : (
              <p class="waiting">{t("link.checking")}</p>
            )}
          </div>
        </div>
      </Pane>
      <Pane tab="sheet" isActive={tab === "sheet"}>
        {scored ? (
          <ScoreSheet {...scored} repeatsTotals />
        ) : (
          <p class="around waiting">{t("waiting")}</p>
        )}
      </Pane>
    </>
  );
}

function Totals({ summary, colours }: { summary: LinkSummary; colours: number[] }) {
  const { players, totals, ranks, target } = summary;
  const marks = marksOf(players, colours);
  return (
    <PlayerList players={players.length}>
      {players.map((name, seat) => (
        <PlayerRow key={seat} seat={seat} colour={colours[seat]} progress={[totals[seat], target]}>
          <PlayerMark {...marks[seat]} />
          <span class="player-words">
            <span class="player-title">
              <bdi class="player-name">{name}</bdi> <Rank rank={ranks[seat]} />
            </span>
          </span>
          <Total total={totals[seat] ?? 0} />
        </PlayerRow>
      ))}
    </PlayerList>
  );
}
