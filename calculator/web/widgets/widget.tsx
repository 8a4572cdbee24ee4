/** The parts that a page can mount, by the name that the `widget` macro gives. */
import type { FunctionComponent } from "preact";
import { config } from "../components/config";
import { Count } from "./count";
import { Doubling } from "./doubling";
import { HouseRule } from "./house-rule";
import { Lesson } from "./lesson";
import { LiveGame } from "./live-game";
import { Practice } from "./practice";
import { TryGrid } from "./try-grid";
import { AnswersFromBuild } from "./use-live-answer";

export const WIDGETS: Record<string, FunctionComponent<never>> = {
  count: Count,
  doubling: Doubling,
  example: LiveGame,
  grid: TryGrid,
  "house-rule": HouseRule,
  lesson: Lesson,
  practice: Practice,
};

/** What the build writes into the figure's `data-widget`. */
export interface WidgetState {
  name: string;
  props: object;
  /** Python's answers for the first state, by request. */
  answers: Record<string, unknown>;
}

interface Props extends WidgetState {
  component: FunctionComponent<never>;
  onUnanswered?: (request: string) => void;
}

export function Widget({ name, props, answers, component, onUnanswered }: Props) {
  const Body = component as FunctionComponent;
  const caption = config.words[`${name}.title`];
  return (
    <AnswersFromBuild.Provider value={{ answers, onUnanswered }}>
      {caption && <figcaption>{caption}</figcaption>}
      <div class="widget-body stack tight">
        <Body {...props} />
      </div>
    </AnswersFromBuild.Provider>
  );
}
