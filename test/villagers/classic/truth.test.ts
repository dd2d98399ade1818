import { expect, test } from "vitest";
import { type Fact, TOPICS } from "../../../shared/claims/facts.ts";
import { rolesIn } from "../../../shared/classic/deck.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import type { Line } from "../../../shared/minutes.ts";
import { LEVELS } from "../../../shared/modes.ts";
import { pick, type Random } from "../../../shared/random.ts";
import type { Remark, Slots } from "../../../shared/remarks.ts";
import { type Seat, seatsOf } from "../../../shared/seats.ts";
import { seeded } from "../../seeded.ts";
import { village } from "./village.ts";

/** Whether a remark is true of the Minutes and the table, worked out afresh from both. Null if it says nothing of them. */
function isTrue(remark: Remark, speaker: Seat, minutes: Line[], view: ClassicView): boolean | null {
  const { who, other, by, role, was, count } = remark as Remark & Slots;
  const today = minutes.filter(({ round }) => round === view.day);
  const factsBy = (seat: Seat, lines = minutes) => lines.flatMap((line) => (line.seat === seat ? line.facts : []));
  const claims = (seat: Seat) =>
    factsBy(seat).flatMap((fact) => (fact.kind === "dealt" ? fact.role : fact.kind === "saw" ? "seer" : []));
  const claim = (seat: Seat) => claims(seat).at(-1);
  const findings = (seat: Seat, of: Seat) =>
    factsBy(seat).flatMap((fact) => (fact.kind === "saw" && fact.seat === of ? fact.role === "werewolf" : []));
  const accused = (seat: Seat, lines = minutes) =>
    factsBy(seat, lines).flatMap((fact) => (fact.kind === "accuses" ? fact.seat : []));
  const shown = (seat: Seat) => view.deaths.find((death) => death.seat === seat)?.card.role;
  const inPlay =
    view.deck.filter((card) => card.role === role).length - view.deaths.filter(({ card }) => card.role === role).length;
  const ballot = (seat: Seat, ballots = view.ballots) => ballots.find((each) => each.seat === seat)?.target;
  const lynching = view.days.find(({ lynched }) => lynched === other);
  const early =
    lynching?.firstBallots.some((first) => first.seat === who && first.target === other && first.joined < 2) === true;
  const others = view.living.filter((seat) => seat !== speaker);

  switch (remark.key) {
    case "restate":
      return claim(speaker) === role;
    case "counter":
      return claim(who) === role;
    case "rethink":
      return [...accused(speaker, today), ballot(speaker) ?? who].some((seat) => seat !== who);
    case "agree":
      return others.some((seat) => accused(seat, today).includes(who));
    case "undecided":
      return accused(speaker, today).length === 0 && ballot(speaker) === undefined;
    case "deny":
      return accused(who, today).includes(speaker);
    case "thanks":
      return factsBy(who, today).some((fact) => fact.kind === "trusts" && fact.seat === speaker);
    case "confessed":
      return claims(who).includes("werewolf");
    case "newRole":
      return claim(who) === role && claims(who).findLast((each) => each !== role) === was;
    case "newDetails":
      return view.deck.some((_, seat) => new Set(findings(who, seat)).size === 2);
    case "twoClaims":
      return claim(who) === role && claim(other) === role && inPlay === 1;
    case "myCard":
      return claim(who) === role && claim(speaker) === role && inPlay === 1;
    case "cardShown":
      return claim(who) === role && shown(other) === role && inPlay === 0;
    case "unopposed":
      return view.deck.every((_, seat) => (claim(seat) === role) === (seat === who));
    case "named":
      return findings(by, who).at(-1) === true;
    case "vouched":
      return findings(by, who).at(-1) === false;
    case "seen":
      return findings(speaker, who).at(-1) === true;
    case "wrongAboutMe":
      return findings(who, speaker).at(-1) === true;
    case "falseVision":
      return shown(other) !== undefined && findings(who, other).includes(shown(other) !== "werewolf");
    case "provedRight":
      return shown(other) === "werewolf" && findings(who, other).includes(true);
    case "grudge":
      return accused(who, today).includes(speaker);
    case "defiant":
      return ballot(who) === other;
    case "stray":
      return `${view.ballots.filter(({ target }) => target === other).map(({ seat }) => seat)}` === `${who}`;
    case "quiet":
      return ballot(who) !== undefined && today.every(({ seat }) => seat !== who);
    case "mute":
      return view.day > 1 && minutes.every(({ seat }) => seat !== who);
    case "mob":
      return others.filter((seat) => ballot(seat) === who || accused(seat, today).at(-1) === who).length >= count;
    case "sparedWolf":
      return shown(other) === "werewolf" && (ballot(who, lynching?.ballots) ?? other) !== other;
    case "huntedWolf":
      return shown(other) === "werewolf" && early;
    case "ledLynching":
      return shown(other) !== "werewolf" && early;
    case "joinedLynching":
      return (
        shown(other) !== "werewolf" &&
        ballot(who, lynching?.ballots) === other &&
        ballot(speaker, lynching?.ballots) !== other
      );
    case "belated": {
      const claimsSeer = ({ facts }: Line) => facts.some((fact) => fact.kind === "dealt" && fact.role === "seer");
      const first = minutes.findIndex((line) => line.seat !== who && claimsSeer(line));
      return (
        claim(who) === "seer" &&
        first >= 0 &&
        minutes.slice(first).some((line) => line.seat === who && !claimsSeer(line))
      );
    }
    case "feared":
      return view.deaths.some(({ seat, cause }) => seat === other && cause === "night") && accused(other).includes(who);
    case "buried":
      return shown(who) !== undefined;
    default:
      return null;
  }
}

/** Anything at all that a person can be heard to say, of the living or the dead. */
function anyFacts(view: ClassicView, random: Random): Fact[] {
  const [seat, about] = [pick(random, view.living), pick(random, seatsOf(view.deck.length))];
  const topic = pick(random, TOPICS);
  const question = topic === "about" ? { topic, about } : { topic };
  return pick<Fact[]>(random, [
    [{ kind: "dealt", role: pick(random, rolesIn(view.deck)) }],
    [
      { kind: "dealt", role: "seer" },
      { kind: "saw", seat: about, role: pick(random, ["werewolf", "villager"]) },
    ],
    [{ kind: "accuses", seat: about }],
    [{ kind: "trusts", seat: about }],
    [{ kind: "asks", seat, ...question }],
    [{ kind: "asks", seat, ...question }],
    [{ kind: "asks-all", ...question }],
    [],
  ]);
}

function withTalkativePeople(seed: number) {
  const random = seeded(seed);
  const letters = pick(random, ["VWSVVWVVV", "WVDVSHWVV", "SHWDVVDVWVV"]);
  const table = village(letters, { people: [0, 3], level: pick(random, LEVELS), seed, timedDays: false });
  for (let beat = 0; beat < 150 && table.game.now() !== "result"; beat++) {
    const person = pick(random, [0, 3]);
    const { voice, offer, can } = table.game.view(person);
    if (can.includes("resume") || can.includes("skip")) table.act(person, { type: can.at(-1)! });
    else if (voice === "all" && random() < 0.25)
      table.act(person, { type: "vote", target: pick(random, offer!.targets) });
    else if (voice === "all") table.state(person, ...anyFacts(table.game.watched(), random));
    table.wait(random() * 20_000);
  }
  return table.lines.filter(({ audience }) => audience === "all");
}

test("every remark about the public record is true of it, whoever makes it and whatever people say", () => {
  const checked = new Set<string>();
  for (const lines of seatsOf(30).map(withTalkativePeople)) {
    lines.forEach(({ seat, remarks = [], view, text }, index) => {
      for (const remark of remarks) {
        const verdict = isTrue(remark, seat, lines.slice(0, index), view);
        expect(verdict, `${remark.key}: ${text}`).not.toBe(false);
        if (verdict) checked.add(remark.key);
      }
    });
  }
  expect(checked.size, "kinds of remark that came up").toBeGreaterThanOrEqual(25);
});

test("whatever a person said last, the villagers go on to vote", () => {
  for (const seed of seatsOf(30)) {
    const random = seeded(seed);
    const table = village("VWSVVWV", { people: [0], seed }).until("day");
    for (const _ of seatsOf(3)) table.wait(15_000).state(0, ...anyFacts(table.game.watched(), random));
    table.act(0, { type: "ready" }).wait(120_000, () => table.ballots.length > 2);
    expect(table.ballots.length, `seed ${seed}`).toBeGreaterThan(2);
  }
});
