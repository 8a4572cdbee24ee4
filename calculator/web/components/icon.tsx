const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  flag: "M6 21V4M6 4h12l-3 4.5 3 4.5H6",
  cards: "M3.5 7.5l9-3 4.5 13.5-9 3zM16 5l5 1.5-2.5 8",
  more: "M5 12h.01M12 12h.01M19 12h.01",
  next: "M5 12h14M13 6l6 6-6 6",
  below: "M12 5v14M6 13l6 6 6-6",
  previous: "M19 12H5M11 6l-6 6 6 6",
  check: "M5 13l5 5 9-11",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  crown: "M4 18h16l1-11-5 4-4-6-4 6-5-4z",
  players:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM3 20a6 6 0 0112 0M16 4.5a3.5 3.5 0 010 6M18 14.5a6 6 0 013 5.5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  open: "M12 4v11M8 11l4 4 4-4M5 13v7h14v-7",
  print: "M7 9V4h10v5M7 16H4V9h16v7h-3M7 13h10v7H7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  stop: "M6 6h12v12H6z",
  list: "M9 7h11M9 12h11M9 17h11M4 7h.01M4 12h.01M4 17h.01",
  help: "M9 9a3 3 0 114.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.01",
  warning: "M12 4l9 16H3zM12 10v4M12 17h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon line-icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** Accepts taps in quick succession, which are otherwise ignored as a double tap. */
  "data-repeats"?: boolean;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
