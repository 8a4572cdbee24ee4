/** Runs under Node for scripts/pages/widgets.py: a line of JSON in, a widget's HTML out. */
import { renderToString } from "preact-render-to-string";
import { type Config, configure } from "../components/config";
import { WIDGETS, Widget, type WidgetState } from "./widget";

declare const process: { stdin: AsyncIterable<string> & { setEncoding(name: string): void } };

function draw({ config, ...state }: WidgetState & { config: Config }) {
  const component = WIDGETS[state.name];
  if (!component) return { error: "there is no such widget" };
  configure(config);
  const missing: string[] = [];
  try {
    const html = renderToString(
      <Widget {...state} component={component} onMissing={(request) => missing.push(request)} />,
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
