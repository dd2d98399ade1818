import { createSignal, type JSX, Show } from "solid-js";
import { isRefusal, type Refusal } from "../../../../../shared/refusals.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { createMatch, explainFailure } from "../../../connection/api.ts";
import { useMatch } from "../../../connection/match.ts";
import { newSecret, pathOf, saveMatch } from "../../../connection/saved-match.ts";
import { navigate } from "../../../kit/address.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { t } from "../../../language/words.ts";
import { useSeats } from "../../../village/seats.ts";
import styles from "../Village.module.css";

/** Opens a second match for the dead, or leads to the one that another of them opened. */
export function FurtherVillage(props: { seat: Seat }): JSX.Element {
  const { room, send } = useMatch();
  const seats = useSeats();
  const [asking, setAsking] = createSignal(false);
  const [opening, setOpening] = createSignal(false);
  const [trouble, setTrouble] = createSignal<Refusal | null>();

  async function found(): Promise<string | undefined> {
    const { name, portrait, persona, style } = seats.of(props.seat);
    const { mode, level, talk } = room().settings;
    const secret = newSecret();
    const profile = { name, portrait, persona, style };
    const answer = await createMatch({ secret, profile, settings: { mode, level, talk }, start: false });
    if (!answer || isRefusal(answer)) return void setTrouble(answer);
    saveMatch(answer.code, "person", secret);
    await send({ type: "inviteTheDead", code: answer.code });
    return answer.code;
  }

  async function go(): Promise<void> {
    if (opening()) return;
    setOpening(true);
    const code = room().furtherVillage ?? (await found());
    setOpening(false);
    if (code) navigate(pathOf(code));
  }

  return (
    <>
      <Button
        tone={room().furtherVillage ? "lantern" : "quiet"}
        small
        class={styles.small}
        onClick={() => setAsking(true)}
      >
        {t("Further village")}
      </Button>
      <Dialog
        open={asking()}
        title={t("A further village")}
        onClose={() => setAsking(false)}
        actions={
          <Button aria-disabled={opening()} onClick={go}>
            {room().furtherVillage ? t("Join the further village") : t("Open a further village")}
          </Button>
        }
      >
        <p>
          {room().furtherVillage
            ? t("One of the dead has opened a new match, and you are invited.")
            : t("The dead need not wait. Open a new match, and everyone who dies here is invited to it.")}
        </p>
        <p>{t("You keep your place in this one: come back to its result with Resume.")}</p>
        <Show when={trouble() !== undefined}>
          <p role="alert">
            <b>{explainFailure(trouble() ?? null)}</b>
          </p>
        </Show>
      </Dialog>
    </>
  );
}
