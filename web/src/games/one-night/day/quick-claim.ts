import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import { shapesIn } from "../../../../../shared/claims/powers.ts";
import type { Choice } from "../../../../../shared/one-night/actions.ts";
import { choicesFor, isInCenter, picksOf, placesOf } from "../../../../../shared/one-night/choices.ts";
import { factsOf, type Learned, learnedFrom } from "../../../../../shared/one-night/learned.ts";
import { cardOf, isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { Night } from "../../../../../shared/one-night/roles/role.ts";
import type { Verb } from "../../../../../shared/one-night/trace.ts";
import type { OneNightView } from "../../../../../shared/one-night/view.ts";
import { otherSeats, type Seat, seatsOf } from "../../../../../shared/seats.ts";
import { t } from "../../../language/words.ts";
import { type Sentence, stated } from "../../../village/phrases.ts";
import {
  type Ask,
  andOthers,
  askClaim,
  type Chip,
  cardChips,
  NOT_SAYING,
  type Script,
  seatChips,
} from "../../../village/quick-claim.ts";

const prompts = (): Record<Choice["kind"], string> => ({
  copy: t("Whom did you copy?"),
  check: t("Whose card did you see?"),
  peek: t("Where did you look?"),
  rob: t("Whom did you rob?"),
  swap: t("Whose card did you swap?"),
  give: t("Whom did you give it to?"),
  drink: t("Which card did you take?"),
  nothing: t("What did you do?"),
});

function labelOf(choice: Choice): string {
  const [one, other] = picksOf(choice).map((card) => card + 1);
  if (!one) return t("Did nothing");
  return other
    ? t("Center {one} and {other} [two center cards, by number]", { one, other })
    : t("Center {number} [a center card]", { number: one });
}

/** A choice of seats takes a tap for each, and any other choice takes one. */
function askChoice(ask: Ask, choices: Choice[], context: SpeechContext): Choice | undefined {
  const ofSeats = choices.filter((choice) => !isInCenter(choice) && picksOf(choice).length > 0);
  const pointedAt = (among: Choice[], picked?: Seat): Chip<Seat>[] =>
    seatChips([...new Set(among.flatMap(picksOf))], context).filter(({ seat }) => seat !== picked);
  const first = ask<Seat | Choice | undefined>(prompts()[choices[0]?.kind ?? "nothing"], [
    ...pointedAt(ofSeats),
    ...choices.filter((choice) => !ofSeats.includes(choice)).map((value) => ({ label: labelOf(value), value })),
    NOT_SAYING,
  ]);
  if (typeof first !== "number") return first;
  const left = ofSeats.filter((choice) => picksOf(choice).includes(first));
  const second = left.length > 1 ? ask(t("With whose? [card did you swap it]"), pointedAt(left, first)) : first;
  return left.find((choice) => picksOf(choice).includes(second));
}

/** Plays a role's module, and asks the player for whatever the night would have told it. */
function askNight(ask: Ask, dealt: OneNightRole, deck: readonly OneNightRole[], context: SpeechContext): Learned[] {
  const { speaker, names } = context;
  const players = names.length;
  const otherCards = deck.toSpliced(deck.indexOf(dealt), 1);
  const verbs: Verb[] = [];
  let played = dealt;

  const night: Night = {
    choose(question) {
      const choice = askChoice(ask, choicesFor(question, speaker, players), context);
      if (choice?.kind === "nothing") verbs.push({ verb: "skip" });
      return choice ? placesOf(choice, players) : [];
    },
    look(place) {
      const cards = cardChips(deck);
      const card =
        place === speaker
          ? ask(t("What was your card then?"), [...cards, NOT_SAYING])
          : ask(
              place < players
                ? t("What was it? [the card]")
                : t("What was center card {number}?", { number: place - players + 1 }),
              cards,
            );
      if (card) verbs.push({ verb: "look", place, card });
    },
    swap: (one, other) => void verbs.push({ verb: "swap", places: [one, other] }),
    meet(group) {
      const fellows = group === "fellows" ? played : null;
      const mayBeShown = (card: OneNightRole): boolean =>
        (fellows ? card === fellows : isWolf(card)) || shapesIn(context, card).flat().includes("copied");
      const chips = seatChips(otherSeats(players, speaker), context);
      const prompt = fellows ? t("Who woke with you?") : t("Who was shown to you as a wolf?");
      const first = ask(prompt, [...chips, { label: t("Nobody"), value: null }, NOT_SAYING]);
      // Whoever keeps this back keeps back what being alone would have let them do.
      if (first === undefined) return 1;
      const seats = [...andOthers(ask, first ?? undefined, chips, otherCards.filter(mayBeShown).length)];
      verbs.push({ verb: "meet", seats: seats.sort((one, other) => one - other), fellows });
      return seats.length;
    },
    become(place) {
      played = ask(t("What was it? [the card]"), cardChips(otherCards));
      verbs.push({ verb: "become", place, card: played });
      // A copy acts at once, and so before any step that it shares with another role.
      for (const card of [cardOf(played), cardOf(played).wakesAs]) card?.act?.(night, speaker);
    },
  };
  for (const card of [cardOf(dealt).wakesAs, cardOf(dealt)]) card?.act?.(night, speaker);
  return learnedFrom(verbs, speaker, players);
}

function tell(dealt: OneNightRole, learned: readonly Learned[], context: SpeechContext): Sentence[] {
  const night = learned.flatMap((news): Sentence[] => {
    if (news.kind === "alone") return [{ text: t("I was shown nobody.") }];
    const isRobbery = news.kind === "swapped" && news.seats[0] === context.speaker;
    if (isRobbery) return [stated({ kind: "robbed", seat: news.seats[1] }, context)];
    return factsOf(news).map((fact) => stated(fact, context));
  });
  return [stated({ kind: "dealt", role: dealt }, context), ...night];
}

/** Every story that a card of this deck can tell. The true one comes out exactly as it would if it were made up. */
export const claimsFor =
  ({ deck, own }: Pick<OneNightView, "deck" | "own">, context: SpeechContext): Script =>
  (ask) =>
    askClaim(ask, context, {
      truth: own && tell(own.dealt, own.learned, context),
      cards: cardChips(deck).map((chip) => ({
        ...chip,
        value: () => tell(chip.value, askNight(ask, chip.value, deck, context), context),
      })),
      living: seatsOf(context.names.length),
    });
