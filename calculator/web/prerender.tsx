/**
 * Renders components to HTML during the build, under Node, for scripts/pages/widgets.py. It reads
 * and writes one line of JSON for each. `missing` lists the Python calls that a widget needs
 * answered before it is rendered again.
 */
import { renderToString } from "preact-render-to-string";
import { type Config, configure } from "./components/config";
import { blankSetup, SetupForm } from "./scorekeeper/screens/setup-form";
import { LessonStrip } from "./widgets/lesson";
import { WIDGETS, Widget, type WidgetState } from "./widgets/widget";

declare const process: { stdin: AsyncIterable<string> & { setEncoding(name: string): void } };

function draw({ config, ...state }: WidgetState & { config: Config }) {
  configure(config);
  if (state.name === "setup-form") {
    const ignore = () => undefined;
    return {
      html: renderToString(
        <SetupForm
          setup={blankSetup(config.games[0].id)}
          colours={[0, 1]}
          canChooseGame
          onChange={ignore}
          onStart={ignore}
        />,
      ),
    };
  }
  const component = state.name === "lesson-strip" ? LessonStrip : WIDGETS[state.name];
  if (!component) return { error: "there is no such widget" };
  const missing: string[] = [];
  try {
    const html = renderToString(
      <Widget {...state} component={component} onUnanswered={(request) => missing.push(request)} />,
    );
    return { html, missing };
  } catch (error) {
    return { error: String(error) };
  }
}

let received = "";
process.stdin.setEncoding("utf8");
for await (const text of process.stdin) {
  received += text;
  if (!received.endsWith("\n")) continue;
  console.log(JSON.stringify(draw(JSON.parse(received))));
  received = "";
}
