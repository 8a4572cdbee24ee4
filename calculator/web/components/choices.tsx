import { useId } from "preact/hooks";

interface Props<Value extends string> {
  legend: string;
  isLegendHidden?: boolean;
  options: Array<[Value, string]>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons, drawn as a row of keys. */
export function Choices<Value extends string>({
  legend,
  isLegendHidden,
  options,
  value,
  onChange,
}: Props<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend class={isLegendHidden ? "unseen" : undefined}>{legend}</legend>
      <div class="choices">
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              autocomplete="off"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        // After Back, a browser would tick it again without telling the page.
        autocomplete="off"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
