import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { cutout } from "./cutout.ts";
import styles from "./HousePicture.module.css";
import { type Frame, type Mood, type Time, VILLAGER_SHEET, VILLAGERS, type VillagerCell } from "./sheets.ts";

/** The house stands in 160 by 180. Its lantern, sails and rays reach beyond, without taking up room. */
const WITH_RAYS: Frame = [-112, -18, 224, 207];

interface HouseProps {
  portrait: number;
  time: Time;
  /** Picks the house out of the scene. Pair it with a word. */
  lit?: boolean;
  mood?: Mood;
  empty?: boolean;
  class?: string;
}

function building(house: HouseProps): VillagerCell {
  if (house.lit) return "lit";
  if (house.empty || house.mood === "dead") return house.time === "day" ? "dark-day" : "dark-night";
  return house.time;
}

function atWindow(house: HouseProps): VillagerCell[] {
  if (house.empty) return ["bars"];
  return house.mood === "caught" ? ["planks", "caught"] : [house.mood ?? "awake"];
}

/** A house with its villager at the window. At night, every house but the viewer's own must be drawn asleep. */
export function HousePicture(props: HouseProps): JSX.Element {
  const cells = (): VillagerCell[] => [...atWindow(props), building(props)];
  return (
    <span
      class={classes(styles.house, props.class)}
      style={{
        "--picture": cutout(`villager-${props.portrait % VILLAGERS}`, VILLAGER_SHEET, cells(), WITH_RAYS).background,
      }}
    />
  );
}
