import type { Mark } from "../../../../../shared/classic/actions.ts";
import { countAt, hasMark, mostPointedAt, type Pointer, rulingOn } from "../../../../../shared/classic/history.ts";
import type { Desk, NightStep } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
import type { Seats } from "../../../village/seats.ts";
import type { Game } from "../game.ts";
import { questionOf, readersLine, standing } from "../status.ts";

/** A choice that a person makes by pointing, and that the moderator can enter for them. */
export type Gesture = Desk["offers"][number];

export const markName = (mark: Mark): string =>
  mark === "death" ? t("Dies [a player’s fate]") : t("Saved [a player’s fate]");

const gesturesIn = ({ offers }: Desk): Gesture[] => offers.filter(({ type }) => type !== "vote");

/** The first choice that is not in yet. One person's pick is enough for the pack. */
export function missingGesture(desk: Desk): Gesture | undefined {
  const gestures = gesturesIn(desk);
  if (gestures.some(({ type, chosen }) => type === "kill" && chosen !== null)) return undefined;
  return gestures.find(({ chosen }) => chosen === null);
}

/** The choice that a tap on a house is for: the missing one, or else the last one made, to correct it. */
export const gestureOf = (desk: Desk): Gesture | undefined =>
  missingGesture(desk) ?? gesturesIn(desk).findLast(({ chosen }) => chosen !== null);

/** Who points at whom in the step that is being called. */
export function pointersOf({ night }: Desk, step: NightStep | null | undefined): Pointer[] {
  if (step?.role === "werewolf") return night.picks;
  if (step?.role === "doctor") return night.protections;
  return step?.role === "seer" ? night.looks : [];
}

/** The word on a house's roof at night. A write-in may act on the night so far, so its step shows that too. */
export function flagOn({ night, awake, disputes, marks }: Desk, seat: Seat): string | undefined {
  if (disputes.includes(seat)) return t("Disputed");
  const mark = rulingOn(night, seat) ?? night.marks.find(({ target }) => target === seat)?.mark;
  if (mark) return markName(mark);
  if (marks.length > 0 && countAt(night.protections, seat) > 0) return t("Protected");
  if (marks.length > 0 && mostPointedAt(night.picks).includes(seat)) return t("Victim");
  return awake.includes(seat) ? t("Awake") : undefined;
}

/** Why a player's fate is in dispute. */
export const disputeOver = ({ night }: Desk, seat: Seat, name: string): string =>
  hasMark(night, seat, "save")
    ? t("One card marks {name} to die, and another saves them.", { name })
    : t("A card marks {name} to die, and the Doctor protects them.", { name });

const named = (some: readonly Seat[], seats: Seats): string => listOf(some.map(seats.isolated));
const isVillager = (seat: Seat, seats: Seats): boolean => seats.of(seat).playedBy === "villager";

function packChoice({ night }: Desk, seats: Seats): string {
  const most = mostPointedAt(night.picks);
  if (most.length === 0) return t("The pack has no victim.");
  const names = named(most, seats);
  return most.length > 1
    ? t("The pack is split between {names}: dawn draws lots.", { names })
    : t("The pack points at {names}.", { names });
}

function doctorsChoice({ night }: Desk, seats: Seats): string {
  const patients = [...new Set(night.protections.map(({ target }) => target))];
  return patients.length > 0 ? t("Protected tonight: {names}.", { names: named(patients, seats) }) : "";
}

function forThePack(game: Game, desk: Desk, seats: Seats): string[] {
  const { day, peaceful } = game.view();
  // An AI villager has no eyes to open, so a wolf who looks round the room would not find it.
  const unseen = desk.awake.filter((seat) => isVillager(seat, seats));
  const introduces = day === 1 && unseen.length > 0 && unseen.length < desk.awake.length;
  const introduction = introduces ? t("Point out the AI in the pack: {names}.", { names: named(unseen, seats) }) : "";
  if (peaceful) return [t("The pack is {names}.", { names: named(desk.awake, seats) }), introduction];
  if (missingGesture(desk)) return [introduction, t("Tap the house that the pack points at.")];
  const nods = desk.offers.length > 0 && mostPointedAt(desk.night.picks).length === 1;
  return [introduction, packChoice(desk, seats), nods ? t("Nod to confirm.") : ""];
}

function forAWriteIn(desk: Desk, seats: Seats): string[] {
  const villagers = desk.awake.filter((seat) => isVillager(seat, seats));
  const advice =
    villagers.length > 0
      ? t("An AI villager cannot play this card. Choose for {names}, or just pause.", {
          names: named(villagers, seats),
        })
      : t("Tap a house to mark it for {names}.", { names: named(desk.awake, seats) });
  return [packChoice(desk, seats), doctorsChoice(desk, seats), advice];
}

function atNight(game: Game, desk: Desk, step: NightStep, seats: Seats): string[] {
  const [disputed] = desk.disputes;
  if (disputed !== undefined)
    return [disputeOver(desk, disputed, seats.isolated(disputed)), t("Next asks you to decide.")];
  if (step.role === "dusk") return [t("Wait until every eye is closed.")];
  if (step.role === "write-in") return forAWriteIn(desk, seats);
  if (step.role === "werewolf") return forThePack(game, desk, seats);
  const missing = missingGesture(desk);
  if (missing) return [t("Tap the house that {name} points at.", { name: seats.isolated(missing.seat) })];
  if (step.role === "doctor") return [doctorsChoice(desk, seats)];
  return desk.night.looks.map(({ target, wolf }) => {
    const name = seats.isolated(target);
    return wolf ? t("Thumb up: {name} is a Werewolf.", { name }) : t("Thumb down: {name} is not a Werewolf.", { name });
  });
}

function aboutThePick(gesture: Gesture | undefined, pending: Seat, seats: Seats): string {
  const name = seats.isolated(pending);
  if (!gesture) return t("{name} is picked. Tap again to let go.", { name });
  const isFinal = gesture.type === "shoot" || (gesture.type === "look" && seats.of(gesture.seat).playedBy === "person");
  return paragraph(questionOf(gesture.type, name), isFinal && t("This cannot be undone."));
}

/** What the moderator is to do now, besides reading the script. */
export function taskOf(game: Game, desk: Desk, seats: Seats, pending: Seat | null): string {
  const { phase } = game.view();
  if (pending !== null) return aboutThePick(gestureOf(desk), pending, seats);
  switch (phase.kind) {
    case "cards":
      return readersLine(phase.entered.length, seats.all().length);
    case "night":
      return phase.step ? paragraph(...atNight(game, desk, phase.step, seats)) : "";
    case "day":
      return paragraph(standing(game, seats.isolated), t("Tap the accused to count hands."));
    case "shot":
      return missingGesture(desk)
        ? t("Tap whom {name} shoots.", { name: seats.isolated(phase.hunter) })
        : t("The Hunter is an AI villager, and shoots in a moment.");
    default:
      return t("Read it out, then press Next.");
  }
}
