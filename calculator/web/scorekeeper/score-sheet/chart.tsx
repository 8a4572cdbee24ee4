/**
 * A line chart of the totals by round. Dashes, marks and names tell the lines apart without colour.
 */
import { coloursOf } from "../../components/config";
import { signed, t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { shortNames } from "../../model/short-names";

const [WIDTH, HEIGHT] = [360, 230];
const MARGIN = { top: 14, right: 120, bottom: 24, left: 36 };
const LABEL_HEIGHT = 15;
const LABEL_LENGTH = 12;
const MAX_MARKS = 20;
const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const MARKS = [
  "M-3-3h6v6h-6z",
  "M0-4l4 7h-8z",
  "M0-4.5l4.5 4.5L0 4.5-4.5 0z",
  "M0 4l4-7h-8z",
  "M-3.5 0a3.5 3.5 0 107 0a3.5 3.5 0 10-7 0",
];

export function Chart({ report }: { report: ReportJson }) {
  const rounds = report.rounds.filter((round) => round.counts);
  const lines = report.players
    .map((name, seat) => ({
      name,
      seat,
      points: rounds.flatMap(({ totals }, index) => {
        const total = totals[seat];
        return typeof total === "number" ? [{ round: index + 1, total }] : [];
      }),
    }))
    .filter(({ points }) => points.length);
  const totals = lines.flatMap(({ points }) => points.map(({ total }) => total));
  const low = Math.min(0, ...totals);
  const high = Math.max(low + 1, 0, report.target ?? 0, ...totals);
  const x = scale(1, Math.max(rounds.length, 2), MARGIN.left + 8, WIDTH - MARGIN.right);
  const y = scale(low, high, HEIGHT - MARGIN.bottom, MARGIN.top);
  const labels = spread(lines.map(({ points }) => y(points.at(-1)?.total ?? 0)));
  const colours = coloursOf(report.players);
  const short = shortNames(report.players, LABEL_LENGTH / 2);
  const roundsPerMark = Math.ceil(rounds.length / MAX_MARKS);

  return (
    <section class="chart">
      <h2>{t("chart")}</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("chart.text")}>
        {ticks(low, high).map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <line class="chart-grid" x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
            <text x={MARGIN.left - 4} dy="4" text-anchor="end">
              {signed(value)}
            </text>
          </g>
        ))}
        {ticks(1, rounds.length, 10).map((round) => (
          <text key={round} x={x(round)} y={HEIGHT - 6} text-anchor="middle">
            {round}
          </text>
        ))}
        {report.target !== null && (
          <g class="chart-target" transform={`translate(0 ${y(report.target)})`}>
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} />
            <text x={MARGIN.left + 2} dy="-4">
              {t("chart.target", { target: report.target })}
            </text>
          </g>
        )}
        {lines.map(({ name, seat, points }, order) => {
          const mark = (left: number, top: number) => (
            <path d={MARKS[seat % MARKS.length]} transform={`translate(${left} ${top})`} />
          );
          const label = labels[order] ?? 0;
          return (
            <g key={name} class="chart-line" data-colour={colours[seat]}>
              <polyline
                points={points.map(({ round, total }) => `${x(round)},${y(total)}`).join(" ")}
                stroke-dasharray={DASHES[seat % DASHES.length]}
              />
              {points.map(
                ({ round, total }) => round % roundsPerMark === 0 && mark(x(round), y(total)),
              )}
              {mark(WIDTH - MARGIN.right + 14, label)}
              <text x={WIDTH - MARGIN.right + 22} y={label} dy="4">
                {name.length > LABEL_LENGTH ? short[seat]?.join(" ") : name}
              </text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}

const scale = (low: number, high: number, from: number, to: number) => (value: number) =>
  from + ((value - low) / (high - low)) * (to - from);

/** Axis ticks from `low` to `high`, in steps of 1, 2 or 5 times a power of ten. */
function ticks(low: number, high: number, maxTicks = 6): number[] {
  const rough = Math.max((high - low) / maxTicks, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough) ?? 1;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

/** The same heights, moved apart just enough for their labels not to overlap. */
function spread(heights: number[]): number[] {
  const order = [...heights.entries()].sort(([, a], [, b]) => a - b);
  const placed: number[] = [];
  let floor = 0;
  order.forEach(([index, height], position) => {
    const ceiling = HEIGHT - (order.length - position) * LABEL_HEIGHT;
    floor = Math.max(Math.min(height, ceiling), floor + LABEL_HEIGHT);
    placed[index] = floor;
  });
  return placed;
}
