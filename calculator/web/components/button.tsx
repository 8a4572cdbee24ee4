import type { ComponentChildren } from "preact";

interface Props {
  onClick: () => void;
  children: ComponentChildren;
  kind?: "primary" | "danger" | "quiet";
  disabled?: boolean;
  "aria-pressed"?: boolean;
  /** It changes a game at one tap, and so ignores even a slow double tap meant for another. */
  "data-commits"?: boolean;
  "data-testid"?: string;
}

export function Button({ kind, ...rest }: Props) {
  return <button type="button" class={`button ${kind ?? ""}`} {...rest} />;
}
