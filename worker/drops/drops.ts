import { DurableObject } from "cloudflare:workers";
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Purse, type Shortfall, shortfallOf } from "../../shared/drops.ts";
import { secureRandom, token } from "../../shared/random.ts";
import type { ModelSettings, TokenLimit } from "../language-model/client.ts";
import { Ledger, type Ticket } from "./ledger.ts";
import { type CallOutcome, ModelHealth } from "./model-health.ts";

export interface DropsSettings {
  DROPS_PER_VISITOR?: string;
  DROPS_PER_SITE?: string;
}

const USUAL_LIMITS = { DROPS_PER_VISITOR: 300, DROPS_PER_SITE: 3000 };
const DAY_MS = 24 * 60 * 60 * 1000;
/** A game that makes no call for this long is taken for abandoned. */
const HOLD_MS = 15 * 60 * 1000;
/** A day has at most one warm-up for this many of the site's drops. The cheapest game costs about as much. */
const DROPS_PER_WARM_UP = 10;
const VISITOR_BYTES = 12;

/** Names a network for a day. Once the day's salt is gone, nothing leads back to it. */
const visitorAt = (network: string, salt: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(salt), utf8ToBytes(network)).subarray(0, VISITOR_BYTES));

/** The site's one account of calls to the model. No method awaits between reading and writing, so none can race. */
export class Drops extends DurableObject<DropsSettings & ModelSettings> {
  readonly #ledger = new Ledger(this.ctx.storage.sql);
  readonly #model = new ModelHealth(this.ctx.storage.kv, this.env, () => this.now());

  protected now(): number {
    return Date.now();
  }

  purse(network: string): Purse {
    return this.#purseOf(visitorAt(network, this.#beginDay()));
  }

  /** Takes a game's price from the visitor and reserves its calls, once however often it is asked. */
  charge(id: string, network: string, price: number): Shortfall | null {
    const visitor = visitorAt(network, this.#beginDay());
    if (this.#ledger.find(id)) return null;
    const shortfall = shortfallOf(this.#purseOf(visitor), price);
    if (shortfall) return shortfall;
    const now = this.now();
    this.#ledger.write({ id, visitor, price, calls: 0, answers: 0, heldUntil: now + HOLD_MS });
    void this.ctx.storage.setAlarm(Date.now() + DAY_MS - (now % DAY_MS));
    return null;
  }

  /** Counts one more call of a game, and says how to make it. Null if it may not be made. */
  permit(id: string): TokenLimit | null {
    this.#beginDay();
    const now = this.now();
    const ticket = this.#ledger.find(id);
    if (!ticket || ticket.heldUntil === 0 || ticket.calls >= ticket.price) return null;
    if (this.#model.isResting() || this.#model.isLoading()) return null;
    if (ticket.heldUntil <= now && !this.#canResume(ticket)) return null;
    this.#ledger.write({ ...ticket, calls: ticket.calls + 1, heldUntil: now + HOLD_MS });
    return this.#model.tokenLimit();
  }

  record(id: string, outcome: CallOutcome): void {
    const ticket = this.#ledger.find(id);
    if (ticket && outcome.answered) this.#ledger.write({ ...ticket, answers: ticket.answers + 1 });
    this.#model.record(outcome);
  }

  /** Like `permit`, for a warm-up. It takes no drops, but is only for a visitor who can pay what is still due. */
  permitWarmUp(network: string, due: number): TokenLimit | null {
    if (shortfallOf(this.purse(network), due)) return null;
    const most = Math.ceil(this.#limit("DROPS_PER_SITE") / DROPS_PER_WARM_UP);
    return this.#model.beginWarmUp(Math.floor(this.now() / DAY_MS), most) ? this.#model.tokenLimit() : null;
  }

  recordWarmUp(tokenLimit: TokenLimit): void {
    this.#model.endWarmUp(tokenLimit);
  }

  /** The game is over. Its unused calls go back to the site, and its price to the visitor if the model never answered. */
  close(id: string): void {
    const ticket = this.#ledger.find(id);
    if (ticket) this.#ledger.write({ ...ticket, heldUntil: 0 });
  }

  /** Yesterday's salt and visitors are forgotten even if nobody comes today. */
  override alarm(): void {
    this.#beginDay();
  }

  /** Starts a new day if midnight UTC has passed, and gives today's salt. */
  #beginDay(): string {
    const { kv } = this.ctx.storage;
    const day = Math.floor(this.now() / DAY_MS);
    const today = kv.get<{ day: number; salt: string }>("today");
    if (today?.day === day) return today.salt;
    const salt = token(secureRandom);
    this.#ledger.carryOver(this.now());
    kv.put("today", { day, salt });
    return salt;
  }

  /** An abandoned game's calls were released and its price perhaps refunded, so it resumes only if both are unspent. */
  #canResume({ visitor, price, calls, answers }: Ticket): boolean {
    const { drops, siteDrops } = this.#purseOf(visitor);
    return siteDrops >= price - calls && (answers > 0 || visitor === "" || drops >= price);
  }

  #purseOf(visitor: string): Purse {
    return {
      drops: Math.max(0, this.#limit("DROPS_PER_VISITOR") - this.#ledger.spentBy(visitor, this.now())),
      siteDrops: Math.max(0, this.#limit("DROPS_PER_SITE") - this.#ledger.spentBySite(this.now())),
      resting: this.#model.isResting(),
    };
  }

  /** A limit that is mistyped allows nothing, rather than more than was meant. */
  #limit(name: keyof DropsSettings): number {
    const limit = Number(this.env[name] ?? USUAL_LIMITS[name]);
    return Number.isSafeInteger(limit) ? limit : 0;
  }
}

export const siteDrops = (env: { DROPS: DurableObjectNamespace<Drops> }): DurableObjectStub<Drops> =>
  env.DROPS.getByName("site");
