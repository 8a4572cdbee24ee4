/** The house rules that a game is played with. */
import { Ruling } from "../../components/notes";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";

/** Lists a game's house rules: its `departures` from the official rules. */
export function HouseRulesInUse({ report }: { report: ReportJson }) {
  if (!report.departures.length) return null;
  return (
    <section class="departures">
      <h2>{t("sheet.house-rules")}</h2>
      {report.departures.map(({ key, rule, text }) => (
        <Ruling key={key} rule={rule} text={text} />
      ))}
    </section>
  );
}
