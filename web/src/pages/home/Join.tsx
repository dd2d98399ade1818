import { createSignal, type JSX } from "solid-js";
import { CODE_LENGTH, findCodes } from "../../../../shared/code.ts";
import { isRefusal, type Refusal } from "../../../../shared/refusals.ts";
import { HousePicture } from "../../art/HousePicture.tsx";
import { explainFailure, glanceAt } from "../../connection/api.ts";
import { pathOf } from "../../connection/saved-match.ts";
import { seatLinkTo, seatTokenIn } from "../../connection/seat-link.ts";
import { navigate } from "../../kit/address.ts";
import { Button } from "../../kit/Button.tsx";
import { Field } from "../../kit/Field.tsx";
import { t } from "../../language/words.ts";
import styles from "./Join.module.css";
import board from "./Setup.module.css";

/** A pasted message may hold a few words that happen to spell a code. */
const MOST_GUESSES = 4;

/** Null if the server did not answer. */
type Problem = Refusal | null | "no-code";

export function Join(): JSX.Element {
  const [typed, setTyped] = createSignal("");
  const [problem, setProblem] = createSignal<Problem>();
  const [asking, setAsking] = createSignal(false);

  /** Goes to the first of the codes that names a match. Otherwise it returns what went wrong. */
  async function follow(text: string): Promise<Problem | undefined> {
    let last: Problem = "no-code";
    for (const code of findCodes(text).slice(0, MOST_GUESSES)) {
      const glance = await glanceAt(code);
      if (glance && !isRefusal(glance)) {
        const token = seatTokenIn(text);
        navigate(token ? seatLinkTo("", code, token) : pathOf(code));
        return undefined;
      }
      last = glance;
    }
    return last;
  }

  function error(): string | undefined {
    const found = problem();
    if (found === undefined) return undefined;
    return found === "no-code"
      ? t("That is not a match code. Check its {count} characters, or paste the whole link.", { count: CODE_LENGTH })
      : explainFailure(found);
  }

  async function join(): Promise<void> {
    if (asking()) return;
    setAsking(true);
    setProblem(await follow(typed()));
    setAsking(false);
  }

  return (
    <>
      <div class={board.above}>
        <HousePicture portrait={7} time="night" class={styles.house} />
        <Field
          label={t("Code or link")}
          hint={t("The code is on your host’s screen. Capitals, spaces and dashes do not matter.")}
          autocapitalize="characters"
          autocorrect="off"
          enterkeyhint="go"
          spellcheck={false}
          value={typed()}
          error={error()}
          onValue={(text) => {
            setTyped(text);
            setProblem();
          }}
          onEnter={join}
        />
      </div>
      <div class={board.below}>
        <Button aria-disabled={asking()} onClick={join}>
          {t("Join match")}
        </Button>
      </div>
    </>
  );
}
