/** Everything about a game that is there to be read: its sheet, and what is said around it. */
import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { describe } from "../config";
import type { ReportJson } from "../generated/types";
import { Icon } from "../ui/icon";
import { useLazy } from "../ui/lazy";
import { Warnings } from "../ui/notes";
import { t } from "../words";
import { Departures } from "./outcome";
import { Sheet } from "./sheet";

const loadChart = () => import("./chart");

export function Board(props: ComponentProps<typeof Sheet>) {
  const { report, game, actions } = props;
  return (
    <>
      <Sheet {...props} />
      {report && (
        <div class="around stack">
          {report.rounds.length > 0 && (
            <p class="hint legend">
              {describe(game.game).has_finisher && (
                <span>
                  <Icon name="flag" /> {t("sheet.legend.finisher")}
                </span>
              )}{" "}
              {t("sheet.legend.total")}{" "}
              {actions && <span class="no-print">{t("sheet.legend.tap")}</span>}
            </p>
          )}
          <Warnings warnings={report.warnings} />
          <Departures report={report} />
          {report.rounds.length > 1 && <LazyChart report={report} />}
        </div>
      )}
    </>
  );
}

function LazyChart({ report }: { report: ReportJson }) {
  const chart = useLazy(loadChart);
  return useMemo(() => (chart ? <chart.Chart report={report} /> : null), [chart, report]);
}
