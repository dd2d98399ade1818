import { type Drops, siteDrops } from "../drops/drops.ts";
import { WARM_UP_MS } from "../drops/model-health.ts";
import { log } from "../log.ts";
import { complete, hasModel, type ModelSettings } from "./client.ts";
import type { Prompt } from "./prompt.ts";

// These are the only ways to the model, so the site's account has permitted every call before it is made.

export interface ModelEnv extends ModelSettings {
  DROPS: DurableObjectNamespace<Drops>;
}

/** The least request that makes a server load its model. It holds nothing of any match. */
const WARM_UP: Prompt = { instructions: "Say OK.", data: {}, tokens: 1, ms: WARM_UP_MS };

/** One call, counted against a game's ticket. Null if no text came. */
export async function ask(env: ModelEnv, ticket: string, prompt: Prompt): Promise<string | null> {
  const permitted = hasModel(env) && (await siteDrops(env).permit(ticket));
  if (!permitted) return null;
  const { tokenLimit, ...reply } = await complete(env, prompt, permitted);
  if ("text" in reply) {
    await siteDrops(env).record(ticket, { answered: true, tokenLimit });
    return reply.text;
  }
  log("model-failed", { failure: reply.failure });
  await siteDrops(env).record(ticket, { answered: false, retryAfterMs: reply.retryAfterMs, tokenLimit });
  return null;
}

/** Has the model loaded before a game needs it. `due` is what the host, on `network`, has yet to pay for that game. */
export async function warmUp(env: ModelEnv, network: string, due: number): Promise<void> {
  const permitted = hasModel(env) && (await siteDrops(env).permitWarmUp(network, due));
  if (!permitted) return;
  const { tokenLimit } = await complete(env, WARM_UP, permitted);
  await siteDrops(env).recordWarmUp(tokenLimit);
}
