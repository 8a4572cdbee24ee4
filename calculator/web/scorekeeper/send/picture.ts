/** Draws a ranking as a picture to send: the first three on a podium, and the others in a list. */
import { ordinal } from "../../components/words";
import { settings } from "../context";

export interface Ranking {
  title: string;
  subtitle: string;
  headline: string;
  /** Best first. `figure` is a total, or a number of wins whose ties `detail` breaks. */
  rows: Array<{
    name: string;
    rank: number | null;
    figure: string;
    detail?: string;
    colour: number | undefined;
  }>;
  hasPodium: boolean;
}

type Row = Ranking["rows"][number];

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 70;
const HEADING_HEIGHT = 320;
const PODIUM_HEIGHT = 580;
const LINE_HEIGHT = 84;
const STEP = { width: 300, heights: [230, 165, 110] };
const CARD = { width: 170, height: 230 };
// The picture is the same in the light and the dark scheme.
const [BACKGROUND, STEP_COLOUR, WHITE, PALE] = ["#27306b", "#3d4894", "#ffffff", "#c9cef5"];

const cssVariable = (name: string) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export function drawRanking(context: CanvasRenderingContext2D, ranking: Ranking): void {
  const podium = ranking.hasPodium ? ranking.rows.slice(0, 3).filter(({ rank }) => rank) : [];
  const others = ranking.rows.slice(podium.length);
  const podiumBottom = HEADING_HEIGHT + (podium.length ? PODIUM_HEIGHT : 0);
  const height = podiumBottom + others.length * LINE_HEIGHT + 130;
  Object.assign(context.canvas, { width: WIDTH, height });
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, WIDTH, height);

  const centred = { x: MIDDLE, maxWidth: WIDTH - 2 * MARGIN };
  drawText(context, ranking.title, { ...centred, y: 100, size: 80 });
  drawText(context, ranking.subtitle, { ...centred, y: 180, size: 36, fill: PALE });
  drawText(context, ranking.headline, { ...centred, y: 265, size: 60, fill: cssVariable("gold") });
  const offsets = podium.length === 2 ? [0.5, -0.5] : [0, -1, 1];
  for (const [place, row] of podium.entries()) {
    drawStep(context, row, MIDDLE + (offsets[place] ?? 0) * (STEP.width + 12), podiumBottom);
  }
  for (const [line, row] of others.entries())
    drawListRow(context, row, podiumBottom + 70 + line * LINE_HEIGHT);
  drawText(context, settings.siteName, { ...centred, y: height - 45, size: 28, fill: PALE });
}

function drawStep(
  context: CanvasRenderingContext2D,
  row: Row,
  x: number,
  podiumBottom: number,
): void {
  const rank = row.rank ?? 0;
  const top = podiumBottom - (STEP.heights[rank - 1] ?? 0);
  const [cardLeft, cardTop] = [x - CARD.width / 2, top - CARD.height - 85];
  const [stepColour, textColour] =
    rank === 1 ? [cssVariable("gold"), BACKGROUND] : [STEP_COLOUR, WHITE];
  drawBox(context, stepColour, [x - STEP.width / 2, top, STEP.width, podiumBottom - top]);
  drawText(context, ordinal(rank), {
    x,
    y: (top + podiumBottom - (row.detail ? 40 : 0)) / 2,
    size: row.detail ? 54 : 64,
    fill: textColour,
    maxWidth: STEP.width,
  });
  const foot = { x, y: podiumBottom - 26, maxWidth: STEP.width - 20 };
  drawText(context, row.detail ?? "", { ...foot, size: 30, fill: textColour });
  drawText(context, row.name, { x, y: top - 40, size: 46, maxWidth: STEP.width - 10 });
  drawBox(context, WHITE, [cardLeft - 7, cardTop - 7, CARD.width + 14, CARD.height + 14]);
  drawBox(context, cssVariable(`player-${row.colour}`), [
    cardLeft,
    cardTop,
    CARD.width,
    CARD.height,
  ]);
  const face = { x, y: cardTop + CARD.height / 2, maxWidth: CARD.width - 24 };
  drawText(context, row.figure, { ...face, size: 92, fill: cssVariable("on-card") });
}

function drawListRow(context: CanvasRenderingContext2D, row: Row, y: number): void {
  const rank = row.rank ? ordinal(row.rank) : "–";
  drawText(context, rank, {
    x: MARGIN + 10,
    y,
    size: 42,
    fill: PALE,
    maxWidth: 110,
    align: "left",
  });
  drawBox(context, cssVariable(`player-${row.colour}`), [MARGIN + 130, y - 27, 40, 54]);
  drawText(context, row.name, {
    x: MARGIN + 195,
    y,
    size: 46,
    maxWidth: row.detail ? 330 : 560,
    align: "left",
  });
  const beside = { x: WIDTH - MARGIN - 110, y, maxWidth: 290 };
  drawText(context, row.detail ?? "", { ...beside, size: 30, fill: PALE, align: "right" });
  drawText(context, row.figure, {
    x: WIDTH - MARGIN - 10,
    y,
    size: 50,
    maxWidth: 160,
    align: "right",
  });
}

type Rectangle = [left: number, top: number, width: number, height: number];

function drawBox(context: CanvasRenderingContext2D, fill: string, place: Rectangle): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(...place, Math.min(18, place[2] / 5));
  context.fill();
}

interface TextStyle {
  x: number;
  y: number;
  size: number;
  /** Text wider than this gets smaller, and is never cut. */
  maxWidth: number;
  fill?: string;
  align?: CanvasTextAlign;
}

function drawText(context: CanvasRenderingContext2D, text: string, style: TextStyle): void {
  const { x, y, size, maxWidth, fill = WHITE, align = "center" } = style;
  context.font = `700 ${size}px ${cssVariable("font")}`;
  const scale = Math.min(1, maxWidth / context.measureText(text).width);
  context.font = `700 ${size * scale}px ${cssVariable("font")}`;
  Object.assign(context, { fillStyle: fill, textAlign: align, textBaseline: "middle" });
  context.fillText(text, x, y, maxWidth);
}
