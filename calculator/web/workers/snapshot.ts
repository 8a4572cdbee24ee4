/**
 * A copy of Python's memory as it is just after a start, which makes the next start much shorter.
 * It is made on this device, and used only if it is whole and from this very build and browser.
 */
import { SNAPSHOT_CACHE, type Start } from "../python/protocol";
import { sha256 } from "./download";

/** A snapshot is stored only if the free space is this many times its size. */
const ROOM_NEEDED = 10;

export class Snapshots {
  private readonly key: string;
  private readonly build: string;
  /** A start from a snapshot has failed with this build, so none is loaded or saved. */
  private isRefused: boolean;

  constructor({ root, runtime, refusesSnapshot }: Start) {
    const { wasm, stdlib, package: archive } = runtime;
    this.key = `${root}snapshot`;
    this.build = encodeURI(
      [location.href, wasm.sha256, stdlib.sha256, archive.sha256, navigator.userAgent].join(),
    );
    this.isRefused = refusesSnapshot;
  }

  async load(): Promise<Uint8Array | undefined> {
    try {
      if (this.isRefused) return void (await this.put(null, "refused"));
      const stored = await caches.match(this.key, { cacheName: SNAPSHOT_CACHE });
      if (stored?.headers.get("Build") !== this.build) return undefined;
      const checksum = stored.headers.get("Checksum");
      this.isRefused = checksum === "refused";
      const memory = new Uint8Array(await stored.arrayBuffer());
      return (await sha256(memory)) === checksum ? memory : undefined;
    } catch {
      return undefined; // no storage, or no way to check it
    }
  }

  /** `make` runs at once, so that the snapshot never holds a user's game. */
  async save(make: () => Uint8Array): Promise<void> {
    if (this.isRefused) return;
    try {
      const memory = make() as Uint8Array<ArrayBuffer>;
      const { quota = 0, usage = 0 } = await navigator.storage.estimate();
      if (quota - usage > ROOM_NEEDED * memory.length) await this.put(memory, await sha256(memory));
    } catch {
      // No room, or a browser that cannot say how much there is.
    }
  }

  private async put(memory: BodyInit | null, checksum: string): Promise<void> {
    const headers = { Build: this.build, Checksum: checksum };
    await (await caches.open(SNAPSHOT_CACHE)).put(this.key, new Response(memory, { headers }));
  }
}
