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

/** Open for as long as it is drawn. The browser traps the focus, and gives it back. */
export function Dialog({ title, onClose, onKeyDown, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // A form that starts with an empty name is there to have it typed.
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
      onClick={(event) => event.target === dialog.current && onClose()}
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
