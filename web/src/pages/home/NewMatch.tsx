import { createSignal, createUniqueId, type JSX, Show } from "solid-js";
import type { Profile } from "../../../../shared/commands.ts";
import { priceOf, shortfallOf } from "../../../../shared/drops.ts";
import { isRefusal } from "../../../../shared/refusals.ts";
import { createMatch, explainFailure } from "../../connection/api.ts";
import { rememberedProfile, rememberProfile } from "../../connection/profile.ts";
import { createPurse } from "../../connection/purse.ts";
import { prefetch } from "../../connection/reload.ts";
import { newSecret, pathOf, saveMatch } from "../../connection/saved-match.ts";
import { gameOf } from "../../games/games.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { navigate } from "../../kit/address.ts";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { toast } from "../../kit/Toast.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { Inside } from "../match/Visit.tsx";
import { GameChoices } from "../parts/GameChoices.tsx";
import { ModelChoice } from "../parts/ModelChoice.tsx";
import { createNickname, NicknameField, PortraitChoice } from "../parts/Nickname.tsx";
import { Cost } from "./Cost.tsx";
import styles from "./NewMatch.module.css";
import { OptionsDialog } from "./OptionsDialog.tsx";
import board from "./Setup.module.css";

type Company = "alone" | "friends";

export function NewMatch(props: OptionsProps & { hidden: boolean }): JSX.Element {
  const costId = createUniqueId();
  const [unnamed, setUnnamed] = createSignal<Company>();
  const [opening, setOpening] = createSignal<Company>();
  const [showsOptions, setShowsOptions] = createSignal(false);
  const purse = createPurse();

  function cost(): number {
    const price = priceOf(props.settings.mode, props.players);
    return props.settings.model && !shortfallOf(purse(), price) ? price : 0;
  }

  async function open(company: Company, profile = rememberedProfile()): Promise<void> {
    if (opening()) return;
    prefetch(Inside, gameOf(props.settings.mode).Screen);
    setUnnamed(profile ? undefined : company);
    if (!profile) return;

    setOpening(company);
    const secret = newSecret();
    const start = company === "alone";
    const settings = { ...props.settings, model: cost() > 0, ...(start && { players: props.players }) };
    const answer = await createMatch({ secret, profile, settings, start });
    setOpening();
    if (!answer || isRefusal(answer)) return toast(explainFailure(answer));
    saveMatch(answer.code, "person", secret);
    navigate(pathOf(answer.code));
  }

  return (
    <>
      <div class={classes(board.above, props.hidden && board.hidden)}>
        <GameChoices {...props} onOptions={() => setShowsOptions(true)} />
        <ModelChoice {...props} purse={purse()} />
      </div>
      <div class={classes(board.below, props.hidden && board.hidden)}>
        <div class={styles.buttons}>
          <Button
            class={styles.enter}
            aria-describedby={costId}
            aria-disabled={opening() === "alone"}
            onClick={() => open("alone")}
          >
            {t("Enter game")}
            <Cost id={costId} drops={cost()} purse={purse()} />
          </Button>
          <Button
            class={styles.invite}
            tone="quiet"
            aria-disabled={opening() === "friends"}
            onClick={() => open("friends")}
          >
            {t("Invite friends")}
          </Button>
        </div>
        {/* On a site that has a model, its switch says what drops are. */}
        <Show when={!purse()}>
          <p class={board.note}>{t("Drops are only for an optional language model.")}</p>
        </Show>
      </div>
      <Show when={showsOptions()}>
        <OptionsDialog {...props} onClose={() => setShowsOptions(false)} />
      </Show>
      <Show when={unnamed()} keyed>
        {(company) => <AskNickname onNamed={(profile) => open(company, profile)} onClose={() => setUnnamed()} />}
      </Show>
    </>
  );
}

function AskNickname(props: { onNamed(profile: Profile): void; onClose(): void }): JSX.Element {
  const nickname = createNickname();
  const [portrait, setPortrait] = createSignal<number>();

  function submit(): void {
    const name = nickname.submit();
    if (!name) return;
    const profile = { name, portrait: portrait() };
    rememberProfile(profile);
    props.onNamed(profile);
  }

  return (
    <Dialog
      open
      title={t("Who goes there?")}
      onClose={props.onClose}
      actions={<Button onClick={submit}>{t("Continue")}</Button>}
    >
      <NicknameField nickname={nickname} autofocus onEnter={submit} />
      <PortraitChoice value={portrait()} onChange={setPortrait} onEnter={submit} />
    </Dialog>
  );
}
