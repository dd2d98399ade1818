/** An idle match whose alarm is within this of its expiry keeps it, rather than pay a row to move it. */
const CLOSE_ENOUGH_MS = 60 * 60 * 1000;

/** The room's one alarm. Setting it costs a row, so an alarm that is early is mostly left to ring and be set again. */
export class Alarm {
  /** On the room's clock. */
  #setFor: number | null = null;
  readonly #storage: DurableObjectStorage;
  readonly #now: () => number;

  constructor(storage: DurableObjectStorage, now: () => number) {
    this.#storage = storage;
    this.#now = now;
  }

  async load(): Promise<void> {
    const time = await this.#storage.getAlarm();
    this.#setFor = time && this.#now() + (time - Date.now());
  }

  forget(): void {
    this.#setFor = null;
  }

  /** Makes sure that it rings by the deadline. Without one the match is idle, and should sleep until it expires. */
  schedule(deadline: number | null, expiry: number): void {
    const now = this.#now();
    const wanted = Math.max(now + 1, Math.min(deadline ?? expiry, expiry));
    // An alarm whose time has passed may have used up its retries, so it is not counted on.
    const early = this.#setFor === null || this.#setFor <= now ? -1 : wanted - this.#setFor;
    if (early >= 0 && (deadline !== null || early < CLOSE_ENOUGH_MS)) return;
    this.#setFor = wanted;
    void this.#storage.setAlarm(Date.now() + (wanted - now));
  }
}
