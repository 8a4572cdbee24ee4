import type { ComponentChildren } from "preact";

interface Props {
  onClick: () => void;
  children: ComponentChildren;
  kind?: "primary" | "danger" | "quiet";
  disabled?: boolean;
  "aria-pressed"?: boolean;
  "data-testid"?: string;
}

export function Button({ kind, ...rest }: Props) {
  return <button type="button" class={`button ${kind ?? ""}`} {...rest} />;
}
