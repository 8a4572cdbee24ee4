/** Small values in Web Storage. Where it is blocked or full, they last as long as the page. */
type Area = "localStorage" | "sessionStorage";

export interface StorageItem<Value> {
  read(): Value | undefined;
  write(value: Value | undefined): void;
}

export function storageItem<Value>(
  key: string,
  isValid: (value: unknown) => boolean,
  area: Area = "localStorage",
): StorageItem<Value> {
  let unsaved: { value: Value | undefined } | undefined;
  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        const value = JSON.parse(window[area].getItem(key) ?? "");
        return isValid(value) ? value : undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = { value };
      }
    },
  };
}

export const isText = (value: unknown): boolean => typeof value === "string";

export const isTextList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
