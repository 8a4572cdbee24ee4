"""Scripts that the benchmark, and some tests, run in the scorekeeper's page."""

# Starts a worker of its own, and gives the page `askAll(requests)`, which talks to it directly.
START_WORKER = """async () => {
  const config = JSON.parse(document.getElementById("config").textContent);
  const root = new URL(config.root, location.href).href;
  const worker = new Worker(root + config.worker, { type: "module" });
  const send = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "failed") reject(new Error(`${data.failure}: ${message.request}`));
      else if (data.type === "answer") resolve(data.reply);
    };
    worker.postMessage(message);
  });
  const { firstRequest } = config;
  await send({ type: "start", root, runtime: config.runtime, touchPoints: 0, firstRequest });
  window.askAll = async (requests) => {
    const replies = [];
    for (const request of requests) replies.push(await send({ type: "ask", request }));
    return replies;
  };
}"""

# The time of a mark or a paint, by its name.
# Not Playwright's wait_for_function, which needs the eval that the pages' policy forbids.
AWAIT_MARK = """(mark) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`no ${mark}`)), 180000);
  const observer = new PerformanceObserver((list) => {
    const [entry] = list.getEntriesByName(mark);
    if (entry) resolve(entry.startTime);
  });
  for (const type of ["mark", "paint"]) observer.observe({ type, buffered: true });
})"""

# Marks the first frame that shows a total.
MARK_FIRST_TOTAL = """(function look() {
  if (document.querySelector("[data-testid=total]")?.checkVisibility()) {
    performance.mark("skyjo:total");
  } else requestAnimationFrame(look);
})();"""

# From a tap to the frame that shows its answer.
TIME_TAP = """([control, answer]) => new Promise((resolve) => {
  const read = () => document.querySelector(answer)?.textContent;
  const [before, start] = [read(), performance.now()];
  const look = () =>
    read() === before ? requestAnimationFrame(look) : resolve(performance.now() - start);
  document.querySelector(control).click();
  look();
})"""

WATCH_LONG_TASKS = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries()))
  .observe({ type: "longtask" });
addEventListener("keydown", (event) => { window.firstKey ??= event.timeStamp; }, true);"""

LONG_TASKS_SINCE_FIRST_KEY = (
    "longTasks.filter((task) => task.startTime + task.duration > firstKey).length"
)

# From a change of screen until it has drawn something.
TIME_SCREEN = """([fragment, selector]) => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(selector) && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  location.hash = fragment;
})"""

# Times a busy loop in a worker, to check that CPU throttling reaches workers.
TIME_SPIN_IN_WORKER = """() => new Promise((resolve) => {
  const spin = `const start = performance.now();
    let sum = 0;
    for (let i = 0; i < 5e7; i++) sum += Math.sqrt(i);
    postMessage([performance.now() - start, sum]);`;
  const worker = new Worker(URL.createObjectURL(new Blob([spin], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => resolve(data[0]);
})"""
