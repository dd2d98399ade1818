import { isWolf } from "../../../../../shared/classic/deck.ts";
import type { ClassicReport, Lead } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
import type { Insight } from "../../../village/report/Hindsight.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { cardPhrase } from "../cards.ts";

function secrets(game: ClassicReport, seat: Seat, name: NameOf): string {
  const night = game.chapters.flatMap((chapter) => chapter.night);
  const pack = night.flatMap((event) => (event.kind === "met" && event.seats.includes(seat) ? event.seats : []));
  const looks = night.filter((event) => event.kind === "looked").filter(({ by }) => by === seat);
  const found = (wolf: boolean): string[] => [
    ...new Set(looks.filter((look) => look.wolf === wolf).map((look) => name(look.seat))),
  ];
  const known: [string, string[]][] = [
    ["You hunted with", pack.filter((mate) => mate !== seat).map(name)],
    ["You unmasked", found(true)],
    ["You cleared", found(false)],
  ];
  const sentences = known.flatMap(([lead, names]) => (names.length > 0 ? [`${lead} ${listOf(names)}.`] : []));
  return [`You were ${cardPhrase(at(game.cards, seat))}.`, ...sentences].join(" ");
}

function leadOf({ day, suspect, odds, ballot }: Lead, game: ClassicReport, name: NameOf): Insight {
  const truth = (seat: Seat): string => (isWolf(game.cards, seat) ? "a wolf" : "an innocent");
  const best = `The evidence pointed most at ${name(suspect)} (${odds}%), ${truth(suspect)}.`;
  if (ballot === null) return { title: `Day ${day}`, text: `${best} You cast no ballot.` };
  const vote = ballot === suspect ? "So did you." : `You pointed at ${name(ballot)}, ${truth(ballot)}.`;
  return { title: `Day ${day}`, text: `${best} ${vote}` };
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
    { title: "The Seer", text: `${seer} ${seen ? `unmasked you in night ${seen.day}` : "never looked your way"}.` },
    ...(peak
      ? [
          {
            title: "Your disguise",
            text: `It was thinnest on day ${peak.day}, when the odds on you were ${peak.odds}%.`,
          },
        ]
      : []),
  ];
}

export function insightsOf(game: ClassicReport, seat: Seat, name: NameOf): Insight[] {
  const card = { title: "Your card", text: secrets(game, seat, name) };
  if (isWolf(game.cards, seat)) return [card, ...fromTheDen(game, seat, name)];
  const { exposed, leads } = at(game.hindsight, seat);
  const lie = { title: "A lie you could see", text: `Your own card proved that ${listOf(exposed.map(name))} lied.` };
  const early = { title: "Too soon", text: "You did not live to see a day out, so there was nothing to work from." };
  return [
    card,
    ...(exposed.length > 0 ? [lie] : []),
    ...(leads.length > 0 ? leads.map((lead) => leadOf(lead, game, name)) : [early]),
  ];
}
