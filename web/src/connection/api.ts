import type { Allowance, Purse } from "../../../shared/drops.ts";
import type { Glance, NewMatch, Site } from "../../../shared/protocol.ts";
import { isRefusal, type Refusal } from "../../../shared/refusals.ts";
import type { Report } from "../../../shared/report.ts";
import { explain, t } from "../language/words.ts";

const TIMEOUT_MS = 10_000;

export const UNREACHABLE = "The village cannot be reached. Check your connection and try again.";

/** Why a request failed: the server's refusal, or null if it never answered. */
export const explainFailure = (refusal: Refusal | null): string =>
  refusal ? explain(refusal) : t("The village cannot be reached. Check your connection and try again.");

/** The server's answer or its refusal. Null if neither arrived. */
async function ask<Answer>(path: string, init: RequestInit = {}): Promise<Answer | Refusal | null> {
  try {
    const response = await fetch(`/api/${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const body = await response.json();
    return response.ok || isRefusal(body) ? body : null;
  } catch {
    return null;
  }
}

export const createMatch = (match: NewMatch): Promise<{ code: string } | Refusal | null> =>
  ask("matches", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(match) });

export const glanceAt = (code: string, secret?: string): Promise<Glance | Refusal | null> =>
  ask(`matches/${code}`, secret ? { headers: { Authorization: `Bearer ${secret}` } } : {});

export const fetchReport = (id: string): Promise<Report | Refusal | null> => ask(`reports/${encodeURIComponent(id)}`);

export async function findPurse(): Promise<Purse | null> {
  const allowance = await ask<Allowance>("drops");
  return allowance && !isRefusal(allowance) ? allowance.purse : null;
}

let publicOrigin: string | undefined;

/** Where other devices reach this server: a link to localhost would be no use to them. */
export async function findOrigin(): Promise<string> {
  if (publicOrigin) return publicOrigin;
  const site = await ask<Site>("site");
  if (!site || isRefusal(site)) return location.origin;
  publicOrigin = site.origin ?? location.origin;
  return publicOrigin;
}
