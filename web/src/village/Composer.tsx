import { createEffect, createSignal, createUniqueId, type JSX, on, Show } from "solid-js";
import type { SpeechContext } from "../../../shared/claims/facts.ts";
import type { Utterance } from "../../../shared/claims/schema.ts";
import { LIMITS } from "../../../shared/limits.ts";
import type { Audience } from "../../../shared/minutes.ts";
import { fits, tidy } from "../../../shared/text.ts";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { isSubmitKey } from "../kit/submit-key.ts";
import { language } from "../language/current.ts";
import { t } from "../language/words.ts";
import { DockRow, DockTools } from "./ActionDock.tsx";
import { Chips } from "./Chips.tsx";
import styles from "./Composer.module.css";
import { useDraft } from "./draft.ts";
import { takeFocus } from "./focus.ts";
import { HeardAs } from "./HeardAs.tsx";
import { compose, rewrite } from "./meaning.ts";
import type { Sentence } from "./phrases.ts";
import type { Script } from "./quick-claim.ts";

interface ComposerProps {
  /** Give each channel its own, and remount when it changes, so that a whisper is never sent to the whole village. */
  draftKey: string;
  /** Who will hear it, if not everyone. */
  audience?: Audience;
  context: SpeechContext;
  /** What Quick claim asks. Without it there is no Quick claim. */
  quickClaim?: () => Script;
  /** Whether a statement can be made now. One can be drafted at any time. */
  open: boolean;
  placeholder: string;
  /** The button's label, if it is not Speak. */
  verb?: string;
  /** Must send it unchanged. There are no facts if Heard as could show none, and then the room parses the text. */
  onSpeak(said: Utterance): void;
  /** What the button does with nothing typed. Without it, it asks for a statement. */
  onSilence?: () => void;
  /** Adds Pass, which gives up the turn. */
  onPass?: () => void;
  /** Is told when chips begin or cease to fill the dock, so that a phone can put the village away. */
  onChipsToggle?: (open: boolean) => void;
  /** More buttons beside the status line. */
  tools?: JSX.Element;
}

const CHIPS_IN_TWO_ROWS = 4;

/** Focusing a field on a touch screen raises a keyboard over the game, so there it waits for a tap. */
const hasKeyboard = (): boolean => matchMedia("(pointer: fine)").matches;

/** The Statement field and all that goes with it. It belongs in an `ActionDock`. */
export function Composer(props: ComposerProps): JSX.Element {
  const draft = useDraft(props.draftKey, props.audience ?? "all", () => props.context);
  const text = (): string => draft.read().text;
  const [chipsOpen, setChipsOpen] = createSignal(false);
  const heardId = createUniqueId();
  const isBlank = (): boolean => tidy(text()) === "";
  const tooLong = (): boolean => !fits(tidy(text()), LIMITS.statementGraphemes);
  const showsHeard = (): boolean => !isBlank() && !chipsOpen();
  /** Outside English, the note about tapping takes the room of one more. */
  const chipsHeard = (): number =>
    (draft.meaning()?.heard.size ?? 0) + (draft.meaning()?.suggestions.length ?? 0) + (language() === "en" ? 0 : 1);
  let field: HTMLTextAreaElement | undefined;
  let chipsButton: HTMLButtonElement | undefined;

  function speak(): void {
    if (!props.open || draft.sending() || tooLong()) return;
    setChipsOpen(false);
    if (!isBlank()) {
      props.onSpeak({ text: text(), facts: draft.facts(), ...(language() !== "en" && { tapped: true }) });
      draft.markSent();
    } else if (props.onSilence) props.onSilence();
    else field?.focus();
  }

  function closeChips(): void {
    setChipsOpen(false);
    (hasKeyboard() ? field : chipsButton)?.focus();
  }

  function add(sentences: Sentence[]): void {
    draft.write(compose(draft.read(), sentences));
    closeChips();
    field?.scrollTo(0, field.scrollHeight);
  }

  function keyDown(event: KeyboardEvent): void {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    speak();
  }

  createEffect(() => props.onChipsToggle?.(chipsOpen() || chipsHeard() > CHIPS_IN_TWO_ROWS));
  // New chips must not push the field out of a full dock.
  createEffect(on(draft.meaning, () => field?.matches(":focus") && field.scrollIntoView({ block: "nearest" })));
  createEffect(
    on(
      () => props.open,
      (open, was) => open && !was && field && !chipsOpen() && hasKeyboard() && takeFocus(field),
    ),
  );

  return (
    <>
      <DockTools>
        <Show when={props.quickClaim}>
          <Button
            ref={chipsButton}
            tone="quiet"
            small
            class={styles.chipsButton}
            aria-expanded={chipsOpen()}
            onClick={() => setChipsOpen(!chipsOpen())}
          >
            {t("Quick claim")}
          </Button>
        </Show>
        <Show when={props.onPass}>
          <Pass isTyped={!isBlank()} onPass={() => props.onPass?.()} />
        </Show>
        {props.tools}
      </DockTools>
      <Show when={chipsOpen() && props.quickClaim} keyed>
        {(script) => <Chips script={script()} onDone={add} onCancel={closeChips} />}
      </Show>
      <Show when={showsHeard()}>
        <HeardAs id={heardId} draft={draft} onAccepted={() => hasKeyboard() && field?.focus()} />
      </Show>
      <DockRow>
        <textarea
          ref={field}
          class={styles.field}
          aria-label={t("Statement")}
          aria-describedby={showsHeard() ? heardId : undefined}
          aria-invalid={tooLong()}
          placeholder={props.placeholder}
          rows="2"
          dir="auto"
          enterkeyhint="send"
          autocomplete="off"
          value={text()}
          onInput={({ currentTarget }) => draft.write(rewrite(draft.read(), currentTarget.value))}
          onFocus={() => setChipsOpen(false)}
          onKeyDown={keyDown}
        />
        <Show when={props.open}>
          <Button class={styles.speak} disabled={draft.sending() || tooLong()} onClick={speak}>
            {props.verb ?? t("Speak")}
          </Button>
        </Show>
      </DockRow>
    </>
  );
}

/** It stands beside Speak, so with a statement typed it asks first. */
function Pass(props: { isTyped: boolean; onPass(): void }): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const close = (): void => void setAsking(false);

  function pass(): void {
    close();
    props.onPass();
  }

  return (
    <>
      <Button tone="quiet" small onPress={() => (props.isTyped ? setAsking(true) : pass())}>
        {t("Pass [verb: give up one’s turn]")}
      </Button>
      <Dialog
        open={asking()}
        title={t("Pass without speaking?")}
        onClose={close}
        actions={
          <>
            <Button autofocus onClick={close}>
              {t("Keep my turn")}
            </Button>
            <Button tone="parchment" onClick={pass}>
              {t("Pass anyway")}
            </Button>
          </>
        }
      >
        <p>{t("Nobody will hear what you have typed. It stays in the field.")}</p>
      </Dialog>
    </>
  );
}
