/** An imported table's cells. With `editing`, a tap changes what a row or a column is. */
import { t, word } from "../../components/words";
import type { SheetRow, SheetTable } from "../../generated/types";
import { answer, type Editing } from "./options";

const COLUMN_ROLES = ["player", "label", "finisher", "skip"];
const ROW_ROLES = ["round", "total", "skip"];

interface Props {
  table: SheetTable;
  editing?: Editing;
  /** The line that a doubt or a refusal is about. */
  lineInQuestion?: number;
}

export function SheetCells({ table, editing, lineInQuestion }: Props) {
  const marked = (row: SheetRow) => (row.line === lineInQuestion ? "is-in-question" : undefined);
  const { columns, rows } = table;
  const greyed = (role?: string) => (editing && role === "skip" ? "left-out" : undefined);
  const hasScores = rows.some(({ role }) => role !== "text");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="cells" aria-label={t("import.cells")} tabIndex={0}>
      <table data-testid="import-cells">
        <thead hidden={!hasScores}>
          <tr>
            {editing && <td />}
            {columns.map(({ key, heading, role }, at) => (
              <th key={key || at} scope="col" class={greyed(role)}>
                <bdi>{heading}</bdi>
                {editing && key && (
                  <RoleMenu
                    label={heading}
                    roles={COLUMN_ROLES}
                    value={role}
                    onChange={(chosen) => answer(editing, key, chosen)}
                  />
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) =>
            row.role === "text" ? (
              <tr key={row.key} class={marked(row)}>
                <td class="free-text" colSpan={columns.length + 1}>
                  <bdi>{row.cells[0]}</bdi>
                </td>
              </tr>
            ) : (
              <tr
                key={row.key}
                class={greyed(row.role) ?? marked(row)}
                data-role={row.role}
                onClick={openMenu}
              >
                {editing && <RowMenu row={row} editing={editing} />}
                {columns.map(({ key, role }, at) => (
                  <td key={key || at} class={greyed(role)}>
                    <bdi>{row.cells[at]}</bdi>
                  </td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </table>
    </section>
  );
}

/** The whole row is a target for a finger. Where `showPicker` is missing, the menu itself is. */
function openMenu({ currentTarget, target }: { currentTarget: Element; target: unknown }): void {
  const menu = currentTarget.querySelector("select");
  if (menu && !menu.contains(target as Node)) menu.showPicker?.();
}

function RowMenu({ row, editing }: { row: SheetRow; editing: Editing }) {
  const start = row.starts_game ? "same" : "new";
  return (
    <td class="row-menu">
      <RoleMenu
        label={t("import.row", { number: row.line })}
        roles={row.role === "round" ? [...ROW_ROLES, start] : ROW_ROLES}
        value={row.role}
        onChange={(role) => answer(editing, role === start ? `${row.key}:start` : row.key, role)}
      />
    </td>
  );
}

interface MenuProps {
  label: string;
  roles: string[];
  value: string;
  onChange: (role: string) => void;
}

/** The browser's own menu, laid unseen over its cell. */
function RoleMenu({ label, roles, value, onChange }: MenuProps) {
  return (
    <select aria-label={label} value={value} onChange={(it) => onChange(it.currentTarget.value)}>
      {roles.map((role) => (
        <option key={role} value={role}>
          {word(`import.role.${role}`)}
        </option>
      ))}
    </select>
  );
}
