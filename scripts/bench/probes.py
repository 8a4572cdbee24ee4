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

# Marks the first frame that shows a field for a name, and the first that shows a total.
MARK_FIRST_SIGHTS = """(function look() {
  const sights = { field: "input.name", total: "[data-testid=total]" };
  for (const [name, selector] of Object.entries(sights)) {
    if (document.querySelector(selector)?.checkVisibility()) {
      return performance.mark(`skyjo:${name}`);
    }
  }
  requestAnimationFrame(look);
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

# Put ahead of the worker's own script, to reach Python's memory with no private API.
WATCH_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    const found = Object.values({ ...imports?.env, ...instance.exports });
    self.memory ??= found.find((value) => value instanceof WebAssembly.Memory);
    return instance;
  };
}"""

WATCH_LONG_TASKS = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries()))
  .observe({ type: "longtask" });
addEventListener("keydown", (event) => { window.firstKey ??= event.timeStamp; }, true);"""

LONG_TASKS_SINCE_FIRST_KEY = (
    "longTasks.filter((task) => task.startTime + task.duration > firstKey).length"
)

# From the press of Confirm to the frame that shows other totals.
TIME_CONFIRM = """() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
  const start = performance.now();
  const painted = () => setTimeout(() => resolve(performance.now() - start));
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(painted);
  });
  watcher.observe(document.querySelector(".sheet tfoot"), { subtree: true, characterData: true });
  document.querySelector(".keypad [data-key=next]").click();
})))"""

# From a change of screen until it has drawn something.
TIME_SCREEN = """([fragment, selector]) => new Promise((resolve) => {
  const start = performance.now();
  const look = () => document.querySelector(selector) && resolve(performance.now() - start);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
  location.hash = fragment;
})"""

TIME_CALL = """async (request) => {
  const start = performance.now();
  await askAll([request]);
  return performance.now() - start;
}"""

# Times a busy loop in a worker, to check that CPU throttling reaches workers.
TIME_SPIN_IN_WORKER = """() => new Promise((resolve) => {
  const spin = `const start = performance.now();
    let sum = 0;
    for (let i = 0; i < 5e7; i++) sum += Math.sqrt(i);
    postMessage([performance.now() - start, sum]);`;
  const worker = new Worker(URL.createObjectURL(new Blob([spin], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => resolve(data[0]);
})"""
