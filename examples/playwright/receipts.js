// Makes a failed write fail its step, in a Playwright script that is connected to `tabwarden browser serve`.

/**
 * Runs a step, waits for its writes, and throws if one was rejected, blocked or left in doubt.
 * @template T
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<T>} step
 */
export async function confirmed(page, step) {
  const session = await page.context().newCDPSession(page);
  const receipt = () => session.send(/** @type {any} */ ('Tabwarden.receipt'));
  try {
    await receipt(); // Earlier writes are not this step's.
    const result = await step();
    const { failures } = await receipt();
    if (failures.length > 0) throw new Error(`The write did not land: ${failures.join('; ')}`);
    return result;
  } finally {
    if (!page.isClosed()) await session.detach();
  }
}
