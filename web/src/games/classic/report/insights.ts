import { isWolf } from "../../../../../shared/classic/deck.ts";
import type { ClassicReport, Lead } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
import type { Insight } from "../../../village/report/Hindsight.tsx";
import type { NameOf } from "../../../village/sentences.ts";

function secrets(game: ClassicReport, seat: Seat, name: NameOf): string {
  const night = game.chapters.flatMap((chapter) => chapter.night);
  const pack = night.flatMap((event) => (event.kind === "met" && event.seats.includes(seat) ? event.seats : []));
  const looks = night.filter((event) => event.kind === "looked").filter(({ by }) => by === seat);
  const found = (wolf: boolean): string[] => [
    ...new Set(looks.filter((look) => look.wolf === wolf).map((look) => name(look.seat))),
  ];
  const [mates, wolves, cleared] = [pack.filter((mate) => mate !== seat).map(name), found(true), found(false)];
  const card = at(game.cards, seat);
  return paragraph(
    card.role === "write-in"
      ? t("You were the {title}. [title is a card’s typed name]", { title: card.name })
      : t("You were {role, card, a}.", { role: card.role }),
    mates.length > 0 && t("You hunted with {names}.", { names: listOf(mates) }),
    wolves.length > 0 && t("You unmasked {names}.", { names: listOf(wolves) }),
    cleared.length > 0 && t("You cleared {names}. [found them innocent]", { names: listOf(cleared) }),
  );
}

function leadOf({ day, suspect, odds, ballot }: Lead, game: ClassicReport, name: NameOf): Insight {
  const best = isWolf(game.cards, suspect)
    ? t("The evidence pointed most at {name} ({odds}%), a wolf.", { name: name(suspect), odds })
    : t("The evidence pointed most at {name} ({odds}%), an innocent.", { name: name(suspect), odds });
  function vote(): string {
    if (ballot === null) return t("You cast no ballot.");
    if (ballot === suspect) return t("So did you. [you pointed at the same player as the evidence]");
    return isWolf(game.cards, ballot)
      ? t("You pointed at {name}, a wolf.", { name: name(ballot) })
      : t("You pointed at {name}, an innocent.", { name: name(ballot) });
  }
  return { title: t("Day {day}", { day }), text: paragraph(odds > 0 && best, vote()) };
}

/** A wolf had nothing to work out but how it looked, and who the Seer was. */
function fromTheDen(game: ClassicReport, seat: Seat, name: NameOf): Insight[] {
  const { chapters, cards } = game;
  const [peak] = chapters
    .flatMap(({ day, daylight }) => {
      const odds = daylight?.suspicion[seat] ?? null;
      return odds === null ? [] : [{ day, odds }];
    })
    .toSorted((one, other) => other.odds - one.odds);
  const seen = chapters.find(({ night }) => night.some((event) => event.kind === "looked" && event.seat === seat));
  const seer = name(cards.findIndex(({ role }) => role === "seer"));
  return [
    {
      title: t("The Seer"),
      text: seen
        ? t("{seer} unmasked you in night {day}.", { seer, day: seen.day })
        : t("{seer} never looked your way.", { seer }),
    },
    ...(peak
      ? [
          {
            title: t("Your disguise"),
            text: t("It was thinnest on day {day}, when the odds on you were {odds}%. [it: your disguise]", {
              day: peak.day,
              odds: peak.odds,
            }),
          },
        ]
      : []),
  ];
}

export function insightsOf(game: ClassicReport, seat: Seat, name: NameOf): Insight[] {
  const card = { title: t("Your card"), text: secrets(game, seat, name) };
  if (isWolf(game.cards, seat)) return [card, ...fromTheDen(game, seat, name)];
  const { exposed, leads } = at(game.hindsight, seat);
  const lie = {
    title: t("A lie you could see"),
    text: t("Your own card proved that {names} {count, plural, other {lied}}.", {
      names: listOf(exposed.map(name)),
      count: exposed.length,
    }),
  };
  const early = {
    title: t("Too soon"),
    text: t("You did not live to see a day out, so there was nothing to work from."),
  };
  return [
    card,
    ...(exposed.length > 0 ? [lie] : []),
    ...(leads.length > 0 ? leads.map((lead) => leadOf(lead, game, name)) : [early]),
  ];
}
