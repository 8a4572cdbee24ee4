import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./icon";
import { t } from "./words";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  onKeyDown?: (event: KeyboardEvent) => void;
}

/** A modal dialog, open while it is mounted. The browser traps the focus and later restores it. */
export function Dialog({ title, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  // Selecting text and releasing outside also ends in a click on the backdrop.
  const pressedBackdrop = useRef(false);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Focus the first name or title field (only those have `dir`) if it is empty.
    const field = element?.querySelector<HTMLInputElement>("input[dir]");
    (field && !field.value ? field : heading.current)?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onKeyDown={onKeyDown}
      onPointerDown={({ target }) => {
        pressedBackdrop.current = target === dialog.current;
      }}
      onClick={({ target }) => pressedBackdrop.current && target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
