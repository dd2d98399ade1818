import { createUniqueId, For, type JSX, Show } from "solid-js";
import type { Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import { Button } from "../../../kit/Button.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { t } from "../../../language/words.ts";
import { DockRow, DockTools } from "../../../village/ActionDock.tsx";
import { focusFirstPick, takeFocus } from "../../../village/focus.ts";
import { House } from "../../../village/House.tsx";
import { useSeats } from "../../../village/seats.ts";
import type { Book } from "../notebook/book.ts";
import styles from "./Accusation.module.css";
import type { BallotPick } from "./ballot.ts";

interface AccusationProps {
  targets: readonly Seat[];
  ballot: BallotPick;
  book: Book;
}

export function Accusation(props: AccusationProps): JSX.Element {
  return (
    <Show
      when={props.ballot.isOpen()}
      fallback={
        <DockRow>
          <Button ref={takeFocus} icon="hammer" class={styles.main} onPress={() => props.ballot.setOpen(true)}>
            {t("Vote [verb]")}
          </Button>
        </DockRow>
      }
    >
      <DockTools>
        <IconButton
          icon="notebook"
          label={t("Notebook")}
          class={styles.tool}
          onClick={() => props.book.setOpen(true)}
        />
        <IconButton
          icon="scroll"
          label={t("Back to the Minutes")}
          class={styles.tool}
          onClick={() => props.ballot.setOpen(false)}
        />
      </DockTools>
      <Tray targets={props.targets} ballot={props.ballot} />
    </Show>
  );
}

function Tray(props: Omit<AccusationProps, "book">): JSX.Element {
  const seats = useSeats();
  const accusedId = createUniqueId();
  const accused = (): string | undefined => {
    const target = props.ballot.target();
    return target === null ? undefined : seats.name(target);
  };
  const count = props.targets.length;
  /** On a phone: two rows of even length, and a third for the largest village. */
  const rows = count > 8 ? 3 : count > 3 ? 2 : 1;
  focusFirstPick();
  return (
    <section aria-label={t("Accusation")} class={styles.tray}>
      <div class={styles.houses} style={{ "--count": count, "--across": Math.ceil(count / rows) }}>
        <For each={props.targets}>
          {(seat) => (
            <House
              seat={seat}
              time="day"
              class={styles.house}
              lit={props.ballot.target() === seat}
              picked={props.ballot.target() === seat}
              onPick={() => props.ballot.choose(seat)}
            >
              <Show when={props.ballot.target() === seat}>
                <Icon name="check" class={styles.tick} />
              </Show>
            </House>
          )}
        </For>
      </div>
      <DockRow class={styles.pin}>
        <Button
          class={styles.main}
          aria-label={t("Pin the plank [cast one’s ballot]")}
          aria-describedby={accusedId}
          disabled={!accused()}
          onPress={props.ballot.pin}
        >
          {t("Pin the plank [cast one’s ballot]")}
          <bdi translate="no" id={accusedId} class={styles.accused}>
            {accused()}
          </bdi>
        </Button>
      </DockRow>
    </section>
  );
}
