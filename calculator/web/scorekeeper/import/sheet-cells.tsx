/** An imported sheet's raw cells, with a checkbox to include or leave out each row and column. */
import { t } from "../../components/words";
import type { Found } from "../../generated/types";

interface Props {
  found: Found;
  included: Record<string, boolean>;
  onInclude: (key: string, isIncluded: boolean) => void;
}

export function SheetCells({ found: { columns, rows }, included, onInclude }: Props) {
  const greyed = (isUsed?: boolean) => (isUsed ? undefined : "left-out");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="cells" aria-label={t("import.cells")} tabIndex={0}>
      <table data-testid="import-cells">
        <thead>
          <tr>
            <td />
            {columns.map(({ key, heading, is_player, is_used }) => {
              const name = <bdi>{heading}</bdi>;
              if (!heading) return <td key={key} />;
              // Such as a column of words or labels.
              const cannotBePlayer = is_player === null;
              return (
                <th key={key} scope="col" class={greyed(is_used)}>
                  {cannotBePlayer ? (
                    name
                  ) : (
                    <label>
                      <input
                        type="checkbox"
                        checked={included[key] ?? is_player}
                        onChange={(event) => onInclude(key, event.currentTarget.checked)}
                      />
                      {name}
                    </label>
                  )}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, cells, is_used }, index) => (
            <tr key={key} class={greyed(is_used)}>
              <td>
                <label>
                  <input
                    type="checkbox"
                    aria-label={t("import.row", { number: index + 1 })}
                    checked={included[key] ?? is_used}
                    onChange={(event) => onInclude(key, event.currentTarget.checked)}
                  />
                </label>
              </td>
              {cells.map((text, at) => (
                <td key={columns[at]?.key} class={greyed(columns[at]?.is_used)}>
                  <bdi>{text}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
