import { Button } from "../components/button";
import { t } from "../components/words";
import { recentNames } from "../storage/recent-names";

/** A button for each recently used player name that is not `taken`. */
export function RecentNames({
  taken,
  onPick,
}: {
  taken: string[];
  onPick: (name: string) => void;
}) {
  const names = recentNames(taken);
  if (!names.length) return null;
  return (
    <fieldset>
      <legend class="hint">{t("new.recent")}</legend>
      <div class="row wrap">
        {names.map((name) => (
          <Button key={name} onClick={() => onPick(name)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
