"""Scripts that look at Python's snapshot or spoil it, and that hinder its worker."""

_OPEN = """const cache = await caches.open("skyjo-snapshot");
const [key] = await cache.keys();
const stored = key && await cache.match(key);"""

# Gives its size, or 0 while there is none.
SIZE = f"async () => {{ {_OPEN} return stored ? (await stored.blob()).size : 0; }}"

CHECKSUM = f"async () => {{ {_OPEN} return stored?.headers.get('Checksum'); }}"

# "forged" is damage that carries a right checksum, and so reaches Pyodide.
SPOIL = f"""async (how) => {{
  {_OPEN}
  const headers = new Headers(stored.headers);
  let memory = new Uint8Array(await stored.arrayBuffer());
  if (how === "stale") headers.set("Build", "another");
  else memory = memory.slice(0, how === "cut" ? 1e7 : 4096);
  if (how === "forged") {{
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    headers.set("Checksum", btoa(String.fromCharCode(...digest)));
  }}
  await cache.put(key, new Response(memory, {{ headers }}));
}}"""

# Blocks a worker as a long loop would, but leaves the processor to the other tests.
BLOCK = """((ms) => {
  const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  Atomics.wait(new Int32Array(buffer), 0, 0, ms);
})"""

FULL_CACHE = "Cache.prototype.put = async () => { throw new Error('full'); };"
# WebKitGTK cannot say how much room there is, and so would store none. Safari 17 can.
ROOM = "navigator.storage ??= { estimate: async () => ({ quota: 1e9, usage: 0 }) };"


def put_ahead_of_worker(host, site, script):
    """Makes the host serve Python's worker with this script in front of it."""
    (worker,) = site.glob("assets/app/python-*.js")
    body = script.encode() + worker.read_bytes()
    headers = {"Content-Type": "text/javascript"}
    host.faults[worker.name] = lambda handler: handler.reply(200, headers, body)
