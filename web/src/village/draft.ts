import { batch, createEffect, createMemo, on } from "solid-js";
import * as v from "valibot";
import type { Fact, SpeechContext } from "../../../shared/claims/facts.ts";
import { FactSchema } from "../../../shared/claims/schema.ts";
import type { Audience, Line } from "../../../shared/minutes.ts";
import { tidy } from "../../../shared/text.ts";
import { useMatch } from "../connection/match.ts";
import { remembered } from "../connection/remembered.ts";
import { current, language } from "../language/current.ts";
import { listener } from "./listener.ts";
import { BLANK, type Draft, factsToSend, type Meaning, meaningOf } from "./meaning.ts";

const SentSchema = v.nullable(v.object({ text: v.string(), linesBefore: v.number() }));

const SettledSchema = v.object({
  sentences: v.array(v.object({ text: v.string(), fact: v.optional(FactSchema) })),
  struck: v.array(v.string()),
  accepted: v.object({ text: v.string(), facts: v.array(FactSchema) }),
  /** How many lines the channel had at the last edit. A line that comes later must not change what "me too" means. */
  linesBefore: v.optional(v.number()),
});

export interface KeptDraft {
  read(): Draft;
  write(draft: Draft): void;
  meaning(): Meaning | undefined;
  /** Those that are not struck out. */
  facts(): Fact[] | undefined;
  /** Whether the draft is on its way to the room. */
  sending(): boolean;
  /** Call it just after sending. */
  markSent(): void;
}

/** What a player has typed. It outlasts a reload or a refusal, and goes only once it stands in the Minutes. */
export function useDraft(key: string, audience: Audience, context: () => SpeechContext): KeptDraft {
  const { lines, waiting } = useMatch();
  const [text, setText] = remembered(key, v.string(), "");
  const [settled, setSettled] = remembered(`${key}-settled`, SettledSchema, BLANK);
  const [sent, setSent] = remembered(`${key}-sent`, SentSchema, null);
  const channel = createMemo((): Line[] => lines().filter((line) => line.audience === audience));
  const read = (): Draft => ({ ...settled(), text: text() });
  const sending = (): boolean =>
    waiting().some(
      (command) => command.type === "play" && "text" in command.action && command.action.text === sent()?.text,
    );

  const write = ({ text: typed, ...rest }: Draft): void =>
    batch(() => {
      setSettled({ ...rest, linesBefore: typed === text() ? settled().linesBefore : channel().length });
      setText(typed);
    });

  const meaning = createMemo(() => {
    const listen = listener();
    const table = { ...context(), previous: channel().slice(0, settled().linesBefore) };
    return (
      current().interpreter?.suggest(read(), table) ?? meaningOf(read(), listen && ((words) => listen(words, table)))
    );
  });

  // What the writer has been shown as heard stays so, though the new language would not find it in the words.
  createEffect(
    on([language, meaning], ([now], before) => {
      const shown = before?.[1];
      if (!shown || now === before[0]) return;
      write({ ...read(), accepted: { text: text().trimEnd(), facts: [...shown.heard.values()] } });
    }),
  );

  function facts(): Fact[] | undefined {
    const shown = meaning();
    return shown && factsToSend(read(), shown);
  }

  createEffect(() => {
    const letter = sent();
    if (!letter || sending()) return;
    const arrived = lines().some((line, index) => index >= letter.linesBefore && line.text === tidy(letter.text));
    // Whatever was written after it, while it traveled, is the start of the next statement.
    if (arrived && text().startsWith(letter.text)) {
      const rest = text().slice(letter.text.length).trimStart();
      write({ ...BLANK, text: rest, sentences: settled().sentences.filter((each) => rest.includes(each.text)) });
    }
    setSent(null);
  });

  return {
    read,
    write,
    meaning,
    facts,
    sending,
    markSent: () => setSent({ text: text(), linesBefore: lines().length }),
  };
}
