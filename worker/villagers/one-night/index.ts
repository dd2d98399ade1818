import type { OneNightAction } from "../../../shared/one-night/actions.ts";
import { rolesOf } from "../../../shared/one-night/deck.ts";
import { SPEAKING_ROUNDS } from "../../../shared/one-night/options.ts";
import type { OneNightView, OwnCard } from "../../../shared/one-night/view.ts";
import type { Random } from "../../../shared/random.ts";
import { at } from "../../../shared/seats.ts";
import { ballotDelay, pauseAfter } from "../speech/pace.ts";
import { type Speech, utter } from "../speech/utter.ts";
import type { Cue, Mind, Villager } from "../villager.ts";
import { rankBallots } from "./ballot.ts";
import { chooseAtNight } from "./night.ts";
import { blankNotes, note, type OneNightNotes } from "./notes.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { poseOf } from "./pose.ts";
import { planSpeech } from "./speech.ts";
import { viewpointOf } from "./suspicion.ts";

type OneNightMind = Mind<OneNightView, OneNightNotes>;

const outlookIn = ({ view, notes, people, aloud, level }: OneNightMind, own: OwnCard): Outlook =>
  outlookOf(viewpointOf(own), { deck: view.deck, seats: notes.seats, people, aloud }, level);

/** What a villager means to say in its turn, before it finds the words. */
export function speechOf(mind: OneNightMind, own: OwnCard, random: Random): Speech {
  const { phase } = mind.view;
  const round = phase.kind === "day" ? phase.round : SPEAKING_ROUNDS;
  const lastWord = round === SPEAKING_ROUNDS;
  const speech = planSpeech(poseOf(outlookIn(mind, own), lastWord, random), lastWord, random);
  // The names differ from game to game, and so does the flourish that a persona starts on.
  return { ...speech, turn: mind.names.join("").length + mind.seat + round };
}

function cue({ seat, view: { own, offer, phase }, notes, names, aloud }: OneNightMind): Cue | null {
  if (own && own.unread > 0) return { key: `read-${own.learned.length}`, afterMs: 0 };
  if (!offer) return null;
  if (phase.kind === "day") return { key: `speak-${phase.round}`, afterMs: pauseAfter(notes.lastLetters, aloud) };
  return {
    key: offer.type === "night" ? `night-${own?.learned.length}` : offer.type,
    afterMs: offer.type === "vote" ? ballotDelay(seat, names.length) : 0,
  };
}

function decide(mind: OneNightMind, random: Random): OneNightAction[] {
  const { seat, names, persona, people } = mind;
  const { own, offer } = mind.view;
  if (!own) return [];
  // Reading comes alone, or a move that others can see would come early for the roles that have news.
  // A stand-in leaves the news for its person.
  if (own.unread > 0 && !people.includes(seat)) return [{ type: "gotIt", count: own.learned.length }];
  switch (offer?.type) {
    case "enter":
      return [{ type: "enter" }];
    case "night":
      return [{ type: "night", choice: chooseAtNight(offer.choices, random) }];
    case "speak":
      return [
        {
          type: "speak",
          text: utter(
            speechOf(mind, own, random),
            persona,
            { names, speaker: seat, roles: rolesOf(mind.view.deck) },
            random,
          ),
        },
      ];
    case "vote":
      return [{ type: "vote", target: at(rankBallots(outlookIn(mind, own)), 0) }];
    default:
      return [];
  }
}

export const oneNightVillager: Villager<OneNightView, OneNightAction, OneNightNotes> = {
  blankNotes,
  note,
  cue,
  decide,
};
