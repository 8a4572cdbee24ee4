/** Draws a ranking as a picture to send: the first three on a podium, and the others in a list. */
import { ordinal, t } from "../../components/words";

export interface Ranking {
  title: string;
  subtitle: string;
  headline: string;
  /** Best first. `figure` is a total, or a number of wins. */
  rows: Array<{ name: string; rank: number | null; figure: string; colour: number | undefined }>;
  hasPodium: boolean;
}

type Row = Ranking["rows"][number];

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 70;
const HEADING_HEIGHT = 320;
const PODIUM_HEIGHT = 580;
const LINE = 84;
const STEP = { width: 300, heights: [230, 165, 110] };
const CARD = { width: 170, height: 230 };
// The picture is the same in the light and the dark scheme.
const [BACK, STONE, WHITE, PALE] = ["#27306b", "#3d4894", "#ffffff", "#c9cef5"];

const token = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export function drawRanking(pen: CanvasRenderingContext2D, ranking: Ranking): void {
  const podium = ranking.hasPodium ? ranking.rows.slice(0, 3).filter(({ rank }) => rank) : [];
  const others = ranking.rows.slice(podium.length);
  const floor = HEADING_HEIGHT + (podium.length ? PODIUM_HEIGHT : 0);
  const height = floor + others.length * LINE + 130;
  Object.assign(pen.canvas, { width: WIDTH, height });
  pen.fillStyle = BACK;
  pen.fillRect(0, 0, WIDTH, height);

  const across = { x: MIDDLE, room: WIDTH - 2 * MARGIN };
  write(pen, ranking.title, { ...across, y: 100, size: 80 });
  write(pen, ranking.subtitle, { ...across, y: 180, size: 36, fill: PALE });
  write(pen, ranking.headline, { ...across, y: 265, size: 60, fill: token("gold") });
  const offsets = podium.length === 2 ? [0.5, -0.5] : [0, -1, 1];
  for (const [place, row] of podium.entries()) {
    drawStep(pen, row, MIDDLE + (offsets[place] ?? 0) * (STEP.width + 12), floor);
  }
  for (const [line, row] of others.entries()) drawLine(pen, row, floor + 70 + line * LINE);
  write(pen, t("app.name"), { ...across, y: height - 45, size: 28, fill: PALE });
}

function drawStep(pen: CanvasRenderingContext2D, row: Row, x: number, floor: number): void {
  const rank = row.rank ?? 0;
  const top = floor - (STEP.heights[rank - 1] ?? 0);
  const [cardLeft, cardTop] = [x - CARD.width / 2, top - CARD.height - 85];
  const [stone, ink] = rank === 1 ? [token("gold"), BACK] : [STONE, WHITE];
  box(pen, stone, [x - STEP.width / 2, top, STEP.width, floor - top]);
  write(pen, ordinal(rank), { x, y: (top + floor) / 2, size: 64, fill: ink, room: STEP.width });
  write(pen, row.name, { x, y: top - 40, size: 46, room: STEP.width - 10 });
  box(pen, WHITE, [cardLeft - 7, cardTop - 7, CARD.width + 14, CARD.height + 14]);
  box(pen, token(`player-${row.colour}`), [cardLeft, cardTop, CARD.width, CARD.height]);
  const face = { x, y: cardTop + CARD.height / 2, room: CARD.width - 24 };
  write(pen, row.figure, { ...face, size: 92, fill: token("on-card") });
}

function drawLine(pen: CanvasRenderingContext2D, row: Row, y: number): void {
  const rank = row.rank ? ordinal(row.rank) : "–";
  write(pen, rank, { x: MARGIN + 10, y, size: 42, fill: PALE, room: 110, align: "left" });
  box(pen, token(`player-${row.colour}`), [MARGIN + 130, y - 27, 40, 54]);
  write(pen, row.name, { x: MARGIN + 195, y, size: 46, room: 560, align: "left" });
  write(pen, row.figure, { x: WIDTH - MARGIN - 10, y, size: 50, room: 160, align: "right" });
}

type Rectangle = [left: number, top: number, width: number, height: number];

function box(pen: CanvasRenderingContext2D, fill: string, place: Rectangle): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(...place, Math.min(18, place[2] / 5));
  pen.fill();
}

interface TextStyle {
  x: number;
  y: number;
  size: number;
  /** Text wider than this gets smaller, and is never cut. */
  room: number;
  fill?: string;
  align?: CanvasTextAlign;
}

function write(pen: CanvasRenderingContext2D, text: string, style: TextStyle): void {
  const { x, y, size, room, fill = WHITE, align = "center" } = style;
  pen.font = `700 ${size}px ${token("font")}`;
  pen.font = `700 ${size * Math.min(1, room / pen.measureText(text).width)}px ${token("font")}`;
  Object.assign(pen, { fillStyle: fill, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y, room);
}
