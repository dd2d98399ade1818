import type { ModelSettings, TokenLimit } from "../language-model/client.ts";
import { REPLY_MS } from "../language-model/prompt.ts";
import { log } from "../log.ts";

/** How a call went. A failure may come with the service's own word on how long to stay away. */
export type CallOutcome = { tokenLimit?: TokenLimit } & (
  | { answered: true }
  | { answered: false; retryAfterMs: number | null }
);

interface Failures {
  failures: number;
  restsUntil: number;
}

/** The latest warm-up, and how many its day has had. */
interface WarmUp {
  day: number;
  count: number;
  began: number;
  ended: boolean;
}

const NO_FAILURES: Failures = { failures: 0, restsUntil: 0 };
const FAILURES_BEFORE_REST = 3;
const FIRST_REST_MS = 60_000;
const LONGEST_REST_MS = 15 * 60_000;

/** Ollama gives up loading a model when its caller hangs up, so a warm-up waits this long. */
export const WARM_UP_MS = 90_000;
/** Ollama unloads a model after five idle minutes, and a game's first call can come three minutes after its deal. */
const STAYS_WARM_MS = 2 * 60_000;

/** What is known of the model, which is the same for every room: its failures, its warm-ups and its dialect. */
export class ModelHealth {
  readonly #kv: SyncKvStorage;
  readonly #now: () => number;
  /** What was learned of one model does not hold once the operator has chosen another. */
  readonly #tokenLimitKey: string;

  constructor(kv: SyncKvStorage, { MODEL_BASE_URL, MODEL_NAME }: ModelSettings, now: () => number) {
    this.#kv = kv;
    this.#now = now;
    this.#tokenLimitKey = `token-limit ${MODEL_NAME} ${MODEL_BASE_URL}`;
  }

  isResting(): boolean {
    return this.#now() < this.#failures().restsUntil;
  }

  /** A warm-up has been out for longer than a call may take, so a call made now would only time out. */
  isLoading(): boolean {
    const last = this.#kv.get<WarmUp>("warm-up");
    const waited = last && !last.ended ? this.#now() - last.began : 0;
    return waited >= REPLY_MS && waited < WARM_UP_MS;
  }

  tokenLimit(): TokenLimit {
    return this.#kv.get<TokenLimit>(this.#tokenLimitKey) ?? "max_tokens";
  }

  /** After a rest, one more failure doubles it. Calls that were under way when a rest or a load began count for nothing. */
  record(outcome: CallOutcome): void {
    this.#learn(outcome.tokenLimit);
    const before = this.#failures();
    if (this.isResting()) return;
    if (outcome.answered) {
      if (before.failures > 0) this.#kv.put("health", NO_FAILURES);
    } else if (!this.isLoading()) {
      const failures = before.failures + 1;
      const earned = failures < FAILURES_BEFORE_REST ? 0 : FIRST_REST_MS * 2 ** (failures - FAILURES_BEFORE_REST);
      const restMs = Math.min(LONGEST_REST_MS, Math.max(earned, outcome.retryAfterMs ?? 0));
      this.#kv.put("health", { failures, restsUntil: this.#now() + restMs } satisfies Failures);
      if (restMs > 0) log("model-resting", { seconds: Math.round(restMs / 1000) });
    }
  }

  /** False if the last warm-up still holds, or the day has had its `most`. */
  beginWarmUp(day: number, most: number): boolean {
    const last = this.#kv.get<WarmUp>("warm-up");
    const count = last?.day === day ? last.count + 1 : 1;
    if (count > most || (last && this.#now() < last.began + STAYS_WARM_MS)) return false;
    this.#kv.put("warm-up", { day, count, began: this.#now(), ended: false } satisfies WarmUp);
    return true;
  }

  endWarmUp(tokenLimit: TokenLimit): void {
    this.#learn(tokenLimit);
    const last = this.#kv.get<WarmUp>("warm-up");
    if (last) this.#kv.put("warm-up", { ...last, ended: true } satisfies WarmUp);
  }

  #learn(tokenLimit: TokenLimit | undefined): void {
    if (tokenLimit === "max_completion_tokens" && this.tokenLimit() !== tokenLimit)
      this.#kv.put(this.#tokenLimitKey, tokenLimit);
  }

  #failures(): Failures {
    return this.#kv.get<Failures>("health") ?? NO_FAILURES;
  }
}
