"""Scripts that the benchmark, and some tests, run in the calculator's page."""

# Starts a worker of its own, and gives the page `askAll(requests)`, which talks to it directly.
OPEN_DOOR = """async () => {
  const config = JSON.parse(document.getElementById("config").textContent);
  const root = new URL(config.root, location.href).href;
  const worker = new Worker(root + config.worker, { type: "module" });
  const send = (message) => new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.type === "failed") reject(new Error(`${data.failure}: ${message.request}`));
      else if (data.type !== "progress") resolve(data.reply);
    };
    worker.postMessage(message);
  });
  await send({ type: "start", root, runtime: config.runtime, touchPoints: 0 });
  window.askAll = async (requests) => {
    const replies = [];
    for (const request of requests) replies.push(await send({ type: "ask", request }));
    return replies;
  };
}"""
