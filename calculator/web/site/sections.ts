/** A heading's panel, or else the heading and all that follows it up to the next of its rank. */
export function sectionOf(heading: Element): Element[] {
  const panel = heading.closest(".rule, .question");
  if (panel) return [panel];
  const parts = [heading];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H\d$/.test(next.tagName) && next.tagName <= heading.tagName) break;
    parts.push(next);
  }
  return parts;
}
