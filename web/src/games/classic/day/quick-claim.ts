import type { NightFact, SpeechContext } from "../../../../../shared/claims/facts.ts";
import { shapesIn } from "../../../../../shared/claims/powers.ts";
import type { Card, ClassicRole } from "../../../../../shared/classic/deck.ts";
import type { ClassicView, OwnCard } from "../../../../../shared/classic/view.ts";
import { otherSeats, type Seat, seatsOf } from "../../../../../shared/seats.ts";
import { t } from "../../../language/words.ts";
import { type Sentence, stated } from "../../../village/phrases.ts";
import { type Ask, andOthers, askClaim, NOT_SAYING, type Script, seatChips } from "../../../village/quick-claim.ts";
import { cardName } from "../cards.ts";

type View = Pick<ClassicView, "deck" | "living" | "day" | "own">;

const checked = (seat: Seat, wolf: boolean): NightFact => ({ kind: "saw", seat, role: wolf ? "werewolf" : "villager" });

const packOf = (seats: Seat[]): NightFact[] =>
  seats.toSorted((one, other) => one - other).map((seat) => ({ kind: "partner", seat }));

/** What a card's nights have given it so far: at most one player for each night. */
function askNights(ask: Ask, role: ClassicRole, { deck, day }: View, context: SpeechContext): NightFact[] {
  const players = context.names.length;
  function pick(prompt: string, most: number, seats = otherSeats(players, context.speaker)): Iterable<Seat> {
    const chips = seatChips(seats, context);
    return andOthers(ask, ask(prompt, [...chips, NOT_SAYING]), chips, most);
  }

  switch (shapesIn(context, role).flat()[0]) {
    case "partner":
      return packOf([...pick(t("Who hunts with you?"), deck.filter((card) => card.role === role).length - 1)]);
    case "protected":
      return Array.from(pick(t("Whom did you protect?"), day, seatsOf(players)), (seat) => ({
        kind: "protected",
        seat,
      }));
    case "saw":
      return Array.from(pick(t("Whom did you check?"), day), (seat) =>
        ask(t("What did you learn?"), [
          { label: t("A Werewolf"), card: "werewolf", value: checked(seat, true) },
          { label: t("Not a Werewolf"), card: "villager", value: checked(seat, false) },
        ]),
      );
    default:
      return [];
  }
}

/** A player who was chosen on two nights is told of once, as they are in a story that is made up. */
function nightsOf({ learned }: OwnCard): NightFact[] {
  const facts = learned.flatMap((news) => (news.kind === "pack" ? packOf(news.seats) : checked(news.seat, news.wolf)));
  return [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()];
}

/** The villagers know nothing of a write-in, so a claim to one is only words. */
const tell = (card: Card, nights: NightFact[], context: SpeechContext): Sentence[] =>
  card.role === "write-in"
    ? [{ text: t("My card is “{name}”.", { name: card.name }) }]
    : [{ kind: "dealt", role: card.role } as const, ...nights].map((fact) => stated(fact, context));

/** Every story that a card of this deck can tell. The true one comes out exactly as it would if it were made up. */
export const claimsFor =
  (view: View, context: SpeechContext): Script =>
  (ask) =>
    askClaim(ask, context, {
      truth: view.own && tell(view.own.card, nightsOf(view.own), context),
      cards: [...new Map(view.deck.map((card) => [`${card.role} ${cardName(card)}`, card])).values()].map((card) => ({
        label: cardName(card),
        card: card.role,
        value: () => tell(card, card.role === "write-in" ? [] : askNights(ask, card.role, view, context), context),
      })),
      living: view.living,
    });
