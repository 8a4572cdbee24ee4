/**
 * The elements of a heading's section: the rule or question box around it, or else the heading and
 * its siblings up to the next heading of the same or a higher level.
 */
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
