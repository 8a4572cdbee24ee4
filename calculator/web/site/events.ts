/** Listens on the window, so that a control works as soon as it is painted. */
export function on<Control extends Element, Type extends keyof WindowEventMap>(
  type: Type,
  selector: string,
  handle: (control: Control, event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, (event) => {
    const control = event.target instanceof Element && event.target.closest<Control>(selector);
    if (control) handle(control, event);
  });
}

/** Calls back now, and whenever another tab or a return to this page may have changed what is stored. */
export function whenStorageMayChange(refresh: () => void): void {
  refresh();
  for (const type of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(type, refresh);
}
