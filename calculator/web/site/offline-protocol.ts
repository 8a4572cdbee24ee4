/**
 * The messages with which a page asks the service worker whether the site is cached for offline
 * use.
 */

export interface CheckRequest {
  /** The page's address, which gives its language. */
  page: string;
  /** Download what is missing first. */
  repair: boolean;
}

/**
 * "no-pdfs" means that only PDFs are missing, as for a language cached along with the reader's own.
 */
export type CopyState = "ready" | "no-pdfs" | "incomplete";
