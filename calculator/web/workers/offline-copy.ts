/** The files that are kept for offline use: which they are, and getting those that are missing. */

/** A page is checked by the `revision` in its head, and any other file by its `integrity` hash. */
export interface SiteFile {
  url: string;
  /** Null if the file's name changes with its content. */
  revision: string | null;
  integrity?: string;
}

export interface SiteFiles {
  shared: SiteFile[];
  /**
   * By the address of the language's home page: "de/", or "" for the default language.
   * `keptWith` lists the other languages that its readers also get offline.
   */
  languages: Record<string, { files: SiteFile[]; keptWith: string[] }>;
}

const PARALLEL_DOWNLOADS = 4;

export const isPdf = ({ url }: SiteFile): boolean => url.endsWith(".pdf");

export class OfflineCopy {
  private readonly byUrl: Map<string, SiteFile>;
  private filling: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    private readonly site: SiteFiles,
    private readonly openCache: () => Promise<Cache>,
  ) {
    const files = [site.shared, ...Object.values(site.languages).map((it) => it.files)].flat();
    this.byUrl = new Map(files.map((file) => [root + file.url, file]));
  }

  has(url: string): boolean {
    return this.byUrl.has(url);
  }

  async match(url: string): Promise<Response | undefined> {
    const file = this.byUrl.get(url);
    return file && (await this.openCache()).match(this.keyOf(file));
  }

  /** The home page of the language that this address is in. */
  homeOf(url: string): string {
    return (
      Object.keys(this.site.languages).find((home) => home && url.startsWith(this.root + home)) ??
      ""
    );
  }

  /** The home pages of the languages opened on this device. Only those have PDFs in the cache. */
  async cachedHomes(): Promise<string[]> {
    const keys = await (await this.openCache()).keys();
    return keys.filter(({ url }) => url.includes(".pdf")).map(({ url }) => this.homeOf(url));
  }

  /** The address of the same page in a language that was read here. */
  async inCachedLanguage(url: string): Promise<string | undefined> {
    const path = url.slice((this.root + this.homeOf(url)).length);
    for (const home of new Set(await this.cachedHomes())) {
      if (await this.match(this.root + home + path)) return this.root + home + path;
    }
    return undefined;
  }

  /** What the readers of these languages need and the cache lacks. */
  async missing(homes: string[]): Promise<SiteFile[]> {
    const { shared, languages } = this.site;
    const filesOf = (home: string) => languages[home]?.files ?? [];
    const companions = homes.flatMap((home) => languages[home]?.keptWith ?? []);
    // PDFs are half of a language's download, so only the reader's own are kept.
    const otherLanguages = companions.flatMap(filesOf).filter((file) => !isPdf(file));
    const files = [...new Set([...shared, ...homes.flatMap(filesOf), ...otherLanguages])];
    const kept = new Set((await (await this.openCache()).keys()).map(({ url }) => url));
    return files.filter((file) => !kept.has(this.keyOf(file)));
  }

  /** Downloads the missing files. Rejects if one fails, or is not this version's. */
  fill(homes: string[]): Promise<void> {
    const work = async () => {
      const [cache, queue] = [await this.openCache(), await this.missing(homes)];
      const emptyQueue = async () => {
        for (let file = queue.shift(); file; file = queue.shift()) {
          await cache.put(this.keyOf(file), await this.download(file));
        }
      };
      await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, emptyQueue));
    };
    // One after the other, or two tabs would each download everything.
    const filled = this.filling.then(work);
    this.filling = filled.catch(() => undefined);
    return filled;
  }

  async dropOtherVersions(): Promise<void> {
    const cache = await this.openCache();
    const current = new Set([...this.byUrl.values()].map((file) => this.keyOf(file)));
    for (const key of await cache.keys()) if (!current.has(key.url)) await cache.delete(key);
  }

  /** Two versions share the cache while an update waits, so the revision is part of the key. */
  private keyOf({ url, revision }: SiteFile): string {
    return this.root + url + (revision ? `?revision=${revision}` : "");
  }

  private async download({ url, revision, integrity }: SiteFile): Promise<Response> {
    // Ask the server, but let it answer "unchanged" for what the open page has just fetched.
    const response = await fetch(this.root + url, { cache: "no-cache", integrity });
    // Store the fetched response and not a copy, or Chromium will not cache its compiled code.
    if (integrity && response.ok && !response.redirected) return response;
    // A host may change a page's HTML or its status, so only look for the revision in it.
    const body = await response.blob();
    const isThisVersion = integrity ? response.ok : (await body.text()).includes(`${revision}`);
    if (!isThisVersion) throw new Error(`${url} is not of this version`);
    return new Response(body, {
      headers: { "Content-Type": response.headers.get("Content-Type") ?? "" },
    });
  }
}
