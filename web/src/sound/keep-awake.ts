/** Keeps the screen on, where the browser allows it, until the returned function is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  let held: WakeLockSentinel | undefined;
  let asking = false;

  // The browser lets go whenever the tab is hidden, refuses on low battery, and has no lock over plain HTTP. Safari
  // also refuses until it is asked during a tap.
  async function acquire(): Promise<void> {
    if (asking || held?.released === false || document.hidden || !("wakeLock" in navigator)) return;
    asking = true;
    held = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
    if (listening.signal.aborted) void held?.release();
  }

  void acquire();
  for (const chance of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(chance, acquire, { capture: true, signal: listening.signal });
  }
  return () => {
    listening.abort();
    void held?.release();
  };
}
