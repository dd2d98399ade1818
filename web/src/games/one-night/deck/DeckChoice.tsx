import { createSignal, For, type JSX, Show, Suspense } from "solid-js";
import * as v from "valibot";
import { type DeckChoice as Choice, deckFor, FIXED_PRESETS, faultOf } from "../../../../../shared/one-night/deck.ts";
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { below, secureRandom } from "../../../../../shared/random.ts";
import { refuse } from "../../../../../shared/refusals.ts";
import { Icon } from "../../../art/Icon.tsx";
import { prefetch } from "../../../connection/reload.ts";
import { Button } from "../../../kit/Button.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { read, write } from "../../../kit/storage.ts";
import { lazyWithWords } from "../../../language/current.ts";
import { explain, paragraph, t } from "../../../language/words.ts";
import type { OptionsProps } from "../../parts.ts";
import { warningFor } from "./balance.ts";
import styles from "./DeckChoice.module.css";

const DeckEditor = lazyWithWords(() => import("./DeckEditor.tsx"));

const KINDS = [...FIXED_PRESETS, "random", "own"] as const;
type Kind = (typeof KINDS)[number];

const names = (): Record<Kind, string> => ({
  "first-evening": t("First evening [a deck]"),
  bluffers: t("Bluffers [a deck]"),
  "moving-cards": t("Moving cards [a deck]"),
  random: t("Random [a deck]"),
  own: t("Hand-picked [a deck]"),
});

const CardsSchema = v.pipe(
  v.array(v.picklist(ONE_NIGHT_ROLES)),
  v.check((cards) => !faultOf(cards)),
);
const SEEDS = 10_000;

/** Custom Night's deck: a preset, or cards picked by hand. */
export default function DeckChoice(props: OptionsProps): JSX.Element {
  const choice = (): Choice => props.settings["custom-night"].deck;
  const kind = (now = choice()): Kind => ("cards" in now ? "own" : now.preset);
  const cards = (): OneNightRole[] => deckFor(props.players, choice());
  const [editing, setEditing] = createSignal(false);
  /** An edit that cannot be played yet. It is kept until it is mended, or another deck is picked. */
  const [draft, setDraft] = createSignal<OneNightRole[]>();
  /** The last deck picked by hand on this device, so that trying a preset does not lose it. */
  const [own, setOwn] = createSignal(read("own-deck", CardsSchema));
  const offered = (): Kind[] => KINDS.filter((each) => each !== "own" || kind() === "own" || own());

  function refusal(): string | undefined {
    const edit = draft();
    const fault = edit && faultOf(edit);
    return fault ? explain(refuse(fault)) : undefined;
  }

  function choose(deck: Choice): void {
    setDraft();
    // A deck that is picked by hand sets the number of seats itself.
    props.change({
      "custom-night": { ...props.settings["custom-night"], deck },
      ...("cards" in deck && { players: null }),
    });
  }

  function pick(next: Kind | undefined): void {
    if (next === "own") choose({ cards: own() ?? cards() });
    else if (next === "random") choose({ preset: next, seed: below(secureRandom, SEEDS) });
    else if (next) choose({ preset: next });
  }

  function edit(edited: OneNightRole[]): void {
    if (faultOf(edited)) return void setDraft(edited);
    write("own-deck", setOwn(edited));
    choose({ cards: edited });
  }

  if (!props.disabled) prefetch(DeckEditor);

  return (
    <>
      <div class={styles.row}>
        <label class={styles.menu}>
          <span class={styles.label}>{t("Deck")}</span>
          <select
            class={styles.select}
            aria-label={t("Deck")}
            disabled={props.disabled}
            onChange={({ currentTarget }) => pick(offered()[currentTarget.selectedIndex])}
          >
            <For each={offered()}>{(each) => <option selected={each === kind()}>{names()[each]}</option>}</For>
          </select>
          <Icon name="down" class={styles.arrow} />
        </label>
        <Show when={!props.disabled}>
          <Show when={kind() === "random"}>
            <IconButton
              icon="again"
              label={t("Draw again [another random deck]")}
              class={styles.again}
              onClick={() => pick("random")}
            />
          </Show>
          <Button tone="quiet" small class={styles.edit} onClick={() => setEditing(true)}>
            {t("Edit deck")}
          </Button>
        </Show>
      </div>
      <Show when={!editing()}>
        <Show when={refusal()} fallback={<Remark text={kind() === "own" ? warningFor(cards()) : undefined} />}>
          <Remark text={paragraph(t("Your last edit is not in play."), refusal())} />
        </Show>
      </Show>
      <Show when={editing() && !props.disabled}>
        <Suspense>
          <DeckEditor cards={draft() ?? cards()} refusal={refusal()} onEdit={edit} onClose={() => setEditing(false)} />
        </Suspense>
      </Show>
    </>
  );
}

function Remark(props: { text: string | undefined }): JSX.Element {
  return (
    <Show when={props.text}>
      <p role="status" class={styles.remark}>
        <Icon name="warning" /> {props.text}
      </p>
    </Show>
  );
}
