const failures = new Map<string, number>();

/**
 * A dynamic import that can be retried. Browsers cache a failed import, so each retry has a new
 * URL.
 */
export async function importAfresh<Module>(address: URL): Promise<Module> {
  const failed = failures.get(address.href) ?? 0;
  try {
    return await import(failed ? `${address.href}?retry=${failed}` : address.href);
  } catch (error) {
    failures.set(address.href, failed + 1);
    throw error;
  }
}
