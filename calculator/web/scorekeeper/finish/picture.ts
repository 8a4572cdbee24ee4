/** The result as a picture: the first three as cards on a podium, and the others in a list. */
import { coloursOf } from "../../components/config";
import { dated, ordinal, signed, t, word } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { type GameRecord, playedAt, seatsByRank } from "../../model/record";
import { isExample } from "../../storage/saved-games";

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 70;
const FLOOR = 900;
const LINE = 84;
const STEP = { width: 300, heights: [230, 165, 110] };
const CARD = { width: 170, height: 230 };
// The same picture in the light and the dark scheme.
const [BACK, STONE, WHITE, PALE] = ["#27306b", "#3d4894", "#ffffff", "#c9cef5"];

export function drawResult(
  pen: CanvasRenderingContext2D,
  record: GameRecord,
  report: ReportJson,
): void {
  const styles = getComputedStyle(document.documentElement);
  const token = (name: string) => styles.getPropertyValue(`--${name}`);
  const seats = seatsByRank(report);
  const podium = seats.slice(0, 3).filter((seat) => report.ranks[seat]);
  const others = seats.slice(podium.length);
  const colours = coloursOf(report.players);
  const height = FLOOR + others.length * LINE + 130;
  Object.assign(pen.canvas, { width: WIDTH, height });

  const box = (fill: string, ...place: [number, number, number, number]) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(...place, Math.min(18, place[2] / 5));
    pen.fill();
  };
  /** Long text gets smaller, and is never cut. */
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    fill: string,
    room: number,
    align: CanvasTextAlign = "center",
  ) => {
    pen.font = `700 ${size}px ${token("font")}`;
    pen.font = `700 ${size * Math.min(1, room / pen.measureText(text).width)}px ${token("font")}`;
    Object.assign(pen, { fillStyle: fill, textAlign: align, textBaseline: "middle" });
    pen.fillText(text, x, y, room);
  };

  pen.fillStyle = BACK;
  pen.fillRect(0, 0, WIDTH, height);
  const game = word(`game.${report.game}`);
  const across = WIDTH - 2 * MARGIN;
  const when = isExample(record.id) ? t("example") : dated(playedAt(record));
  write(record.game.title ?? game, MIDDLE, 100, 80, WHITE, across);
  write(record.game.title ? `${game} · ${when}` : when, MIDDLE, 180, 36, PALE, across);
  write(report.outcome[0] ?? "", MIDDLE, 265, 52, token("gold"), across);

  const offsets = podium.length === 2 ? [0.5, -0.5] : [0, -1, 1];
  for (const [place, seat] of podium.entries()) {
    const rank = report.ranks[seat] ?? 0;
    const x = MIDDLE + (offsets[place] ?? 0) * (STEP.width + 12);
    const top = FLOOR - (STEP.heights[rank - 1] ?? 0);
    const cardTop = top - CARD.height - 85;
    box(rank === 1 ? token("gold") : STONE, x - STEP.width / 2, top, STEP.width, FLOOR - top);
    write(ordinal(rank), x, (top + FLOOR) / 2, 64, rank === 1 ? BACK : WHITE, STEP.width);
    write(report.players[seat] ?? "", x, top - 40, 46, WHITE, STEP.width - 10);
    box(WHITE, x - CARD.width / 2 - 7, cardTop - 7, CARD.width + 14, CARD.height + 14);
    box(token(`player-${colours[seat]}`), x - CARD.width / 2, cardTop, CARD.width, CARD.height);
    write(
      signed(report.totals[seat]),
      x,
      cardTop + CARD.height / 2,
      92,
      token("on-card"),
      CARD.width - 24,
    );
  }
  for (const [line, seat] of others.entries()) {
    const [rank, y] = [report.ranks[seat], FLOOR + 70 + line * LINE];
    write(rank ? ordinal(rank) : "–", MARGIN + 10, y, 42, PALE, 110, "left");
    box(token(`player-${colours[seat]}`), MARGIN + 130, y - 27, 40, 54);
    write(report.players[seat] ?? "", MARGIN + 195, y, 46, WHITE, 560, "left");
    write(signed(report.totals[seat]), WIDTH - MARGIN - 10, y, 50, WHITE, 160, "right");
  }
  write(t("app.name"), MIDDLE, height - 45, 28, PALE, across);
}
