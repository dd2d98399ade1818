import * as v from "valibot";
import type { Prompt } from "./prompt.ts";

export interface ModelSettings {
  /** The address before `/chat/completions`. */
  MODEL_BASE_URL?: string;
  MODEL_NAME?: string;
  MODEL_KEY?: string;
  /** Sent as `reasoning_effort`. A model that thinks at length has neither the tokens nor the time to answer. */
  MODEL_REASONING?: string;
}

/** The field that caps a reply's length. Most servers know only the first, and OpenAI's newer models only the second. */
export type TokenLimit = "max_tokens" | "max_completion_tokens";

/** `failure` is safe to log: a service's own message may quote the key or the prompt, so it is never kept. */
type Reply = { text: string } | { failure: string; retryAfterMs: number | null };

/** A reply, with the field that the request was last sent with. */
type Completion = Reply & { tokenLimit: TokenLimit };

const MOST_BYTES = 64 * 1024;
/** Some servers leave a model's reasoning in its reply, with or without the opening tag. */
const REASONING = /^[\s\S]*<\/think>|<think>[\s\S]*$/g;

/** Workers AI may parse a reply that is JSON, and hand over the object. Every caller reads text. */
const ContentSchema = v.union([
  v.string(),
  v.pipe(
    v.unknown(),
    v.check((content) => !Array.isArray(content)),
    v.stringifyJson(),
  ),
]);

/** A refusal, and reasoning that used up every token, both come with no content. */
const ReplySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    choices: v.tuple([
      v.object({ message: v.object({ content: v.nullish(ContentSchema, "") }), finish_reason: v.nullish(v.string()) }),
    ]),
  }),
);

export const hasModel = (settings: ModelSettings): boolean => Boolean(settings.MODEL_BASE_URL && settings.MODEL_NAME);

const failed = (failure: string, retryAfterMs: number | null = null): Reply => ({ failure, retryAfterMs });

function send(settings: ModelSettings, prompt: Prompt, limit: TokenLimit, signal: AbortSignal): Promise<Response> {
  const { MODEL_BASE_URL = "", MODEL_NAME, MODEL_KEY, MODEL_REASONING } = settings;
  return fetch(`${MODEL_BASE_URL.replace(/\/+$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(MODEL_KEY && { Authorization: `Bearer ${MODEL_KEY}` }) },
    body: JSON.stringify({
      model: MODEL_NAME,
      messages: [
        { role: "system", content: prompt.instructions },
        { role: "user", content: JSON.stringify(prompt.data) },
      ],
      [limit]: prompt.tokens,
      reasoning_effort: MODEL_REASONING || undefined,
    }),
    // The key goes to the address that the operator gave, and nowhere else.
    redirect: "manual",
    signal,
  });
}

/** Empty if it is too long to be a reply. */
async function bodyOf(response: Response): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of response.body ?? []) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MOST_BYTES) return "";
  }
  return text;
}

/** The header holds seconds or a date. */
function retryAfter({ headers }: Response): number | null {
  const header = headers.get("Retry-After") ?? "";
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms > 0 ? ms : null;
}

function readReply(body: string): Reply {
  const reply = v.safeParse(ReplySchema, body);
  if (!reply.success) return failed("junk");
  const [{ message, finish_reason: ending }] = reply.output.choices;
  if (ending === "length" || ending === "content_filter") return failed(ending);
  const text = message.content.replace(REASONING, "").trim();
  return text ? { text } : failed("empty");
}

/** One reply from an OpenAI-compatible chat endpoint. It never throws, and never outlasts the prompt's time. */
export async function complete(settings: ModelSettings, prompt: Prompt, first: TokenLimit): Promise<Completion> {
  const signal = AbortSignal.timeout(prompt.ms);
  let tokenLimit = first;

  async function exchange(): Promise<Reply> {
    const response = await send(settings, prompt, tokenLimit, signal);
    const body = await bodyOf(response);
    if (response.status === 400 && tokenLimit === "max_tokens" && body.includes("max_completion_tokens")) {
      tokenLimit = "max_completion_tokens";
      return exchange();
    }
    // Each service has an error body of its own, but they agree on the status.
    return response.ok ? readReply(body) : failed(`http-${response.status}`, retryAfter(response));
  }

  const reply = await exchange().catch(() => failed(signal.aborted ? "timeout" : "unreachable"));
  return { ...reply, tokenLimit };
}
