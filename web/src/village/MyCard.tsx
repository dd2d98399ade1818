import { createEffect, createMemo, createSignal, type JSX, on } from "solid-js";
import { Card } from "../art/Card.tsx";
import type { CardFace } from "../art/sheets.ts";
import { Dialog } from "../kit/Dialog.tsx";
import { t } from "../language/words.ts";
import styles from "./MyCard.module.css";
import { TurningCard } from "./TurningCard.tsx";

interface MyCardProps {
  face: CardFace;
  name: string;
  /** What the card does. */
  power: string;
  /** It is night in a shared room. A card that was left open closes when that ends. */
  hushed: boolean;
  /** What its holder has learned. */
  children?: JSX.Element;
}

/** The button lies face down, so that a glance at a neighbor's phone shows nothing. */
export function MyCard(props: MyCardProps): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const hushed = createMemo(() => props.hushed);
  createEffect(on(hushed, (now) => now || setOpen(false)));
  return (
    <>
      <button type="button" class={styles.button} onClick={() => setOpen(true)}>
        <Card face="back" class={styles.back} />
        {t("My card")}
      </button>
      <Dialog open={open()} title={t("My card")} onClose={() => setOpen(false)}>
        <div class={styles.dealt}>
          <TurningCard face={props.face} class={styles.card} />
          <div>
            <p class={styles.lead}>{t("You were dealt [the card’s name follows, as a heading]")}</p>
            <h3 class={styles.name}>{props.name}</h3>
            <p>{props.power}</p>
          </div>
        </div>
        {props.children}
      </Dialog>
    </>
  );
}
