/** What a page and the service worker say to each other. */

export interface CheckRequest {
  /** The page's address, which gives its language. */
  page: string;
  /** Download what is missing first. */
  repair: boolean;
}

export type CopyState = "ready" | "incomplete";
