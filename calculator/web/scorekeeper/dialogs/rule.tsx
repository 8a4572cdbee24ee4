/** A rule or a search result, shown over the scorekeeper so that the round being typed stays. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../components/dialog";
import { t } from "../../components/words";
import { type Excerpt, fetchExcerpt } from "../../site/excerpt";

const LINKS = ".rule-link, dialog.search a, .rule-text a";

export function RuleDialog() {
  const [shown, setShown] = useState<Excerpt>();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const intercept = async (event: MouseEvent) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>(LINKS);
      const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!link || isForNewTab || link.origin !== location.origin) return;
      event.preventDefault();
      const excerpt = await fetchExcerpt(link.href).catch(() => undefined);
      setShown(excerpt);
      if (!excerpt) open(link.href, link.target || "_self");
    };
    addEventListener("click", intercept);
    return () => removeEventListener("click", intercept);
  }, []);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(...(shown?.nodes ?? []));
  }, [shown]);
  if (!shown) return null;
  return (
    <Dialog key={shown.address} title={shown.title} onClose={() => setShown(undefined)}>
      <div class="rule-text md-typeset" ref={holder} />
      <a class="button" href={shown.address}>
        {t("whole-page")}
      </a>
    </Dialog>
  );
}
