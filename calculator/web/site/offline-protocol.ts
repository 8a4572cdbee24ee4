/** What a page and the service worker say to each other. */

export interface CheckRequest {
  /** The page's address, which gives its language. */
  page: string;
  /** Download what is missing first. */
  repair: boolean;
}

/** "no-pdfs" is the state of a language that is kept beside the reader's own. */
export type CopyState = "ready" | "no-pdfs" | "incomplete";
