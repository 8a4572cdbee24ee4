const failures = new Map<string, number>();

/** A browser remembers a module that failed to load, so each new try has a new address. */
export async function importAfresh<Module>(address: URL): Promise<Module> {
  const failed = failures.get(address.href) ?? 0;
  try {
    return await import(failed ? `${address.href}?retry=${failed}` : address.href);
  } catch (error) {
    failures.set(address.href, failed + 1);
    throw error;
  }
}
