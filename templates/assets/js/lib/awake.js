/** Keeps the screen on. */

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Hiding the page ends the lock, so ask again when it is back. @param {boolean} isWanted @returns {Promise<unknown>} Truthy if it was granted. */
export async function keepAwake(isWanted) {
  lock?.then((held) => held?.release());
  lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  return lock;
}
