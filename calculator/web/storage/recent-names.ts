/** The player names last used on this device, the latest first. */
import { isTextList, storageItem } from "./web-storage";

const MAX_NAMES = 16;
const stored = storageItem<string[]>("skyjo:names", isTextList);

export const recentNames = (except: string[]): string[] =>
  (stored.read() ?? []).filter((name) => !except.includes(name));

export function rememberNames(names: string[]): void {
  stored.write([...new Set([...names, ...recentNames(names)])].slice(0, MAX_NAMES));
}

export const forgetName = (name: string): void => stored.write(recentNames([name]));
