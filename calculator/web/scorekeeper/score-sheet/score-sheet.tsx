/** The score sheet, with its legend, warnings, house rules and chart. */
import type { ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { gameInfo } from "../../components/config";
import { Icon } from "../../components/icon";
import { Warnings } from "../../components/notes";
import { ScoreTable } from "../../components/score-table";
import { t } from "../../components/words";
import { isReady } from "../../python/client";
import { useLazyComponents } from "../use-lazy-components";
import { HouseRulesInUse } from "./departures";

/** Far more than a real game has. Drawing a thousand would slow every key. */
const ROUNDS_AT_FIRST = 150;

export function ScoreSheet(props: ComponentProps<typeof ScoreTable>) {
  const { report, game, actions } = props;
  const lazy = useLazyComponents(isReady.value && game.rounds.length > 1);
  const [showsAll, setShowsAll] = useState(false);
  const showAll = () => setShowsAll(true);
  useEffect(() => {
    addEventListener("beforeprint", showAll);
    return () => removeEventListener("beforeprint", showAll);
  }, []);
  const from = showsAll ? 0 : Math.max(game.rounds.length - ROUNDS_AT_FIRST, 0);
  return (
    <>
      {from > 0 && (
        <Button kind="quiet" onClick={showAll}>
          {t("sheet.earlier")}
        </Button>
      )}
      <ScoreTable {...props} from={from} />
      {report && (
        <div class="around stack">
          {report.rounds.length > 0 && (
            <p class="hint legend">
              {gameInfo(game.game).has_finisher && (
                <span>
                  <Icon name="flag" /> {t("sheet.legend.finisher")}
                </span>
              )}{" "}
              {t("sheet.legend.total")}{" "}
              {actions && <span class="no-print">{t("sheet.legend.tap")}</span>}
              {game.players.length > 8 && <span class="no-print"> {t("sheet.legend.slide")}</span>}
            </p>
          )}
          <Warnings warnings={report.warnings} />
          <HouseRulesInUse report={report} />
          {report.rounds.length > 1 && lazy && <lazy.Chart report={report} />}
        </div>
      )}
    </>
  );
}
