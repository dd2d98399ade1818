// An AI wolf's part in the pack's talk. It is read from the pack's own lines and never enters the table's notes.
import type { Line } from "../../../shared/minutes.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type ClassicMind, isPerson } from "./notes.ts";
import { packmatesOf } from "./outlook.ts";

const SPARING = /\b(?:not|no|never|don'?t|can'?t|spare|leave|keep|except|anyone but|avoid)\b/;
const FEWEST_WORDS = 3;

/** What a person's line asks of the pack. */
interface Request {
  take: Seat[];
  spare: Seat[];
}

const livingPack = (mind: ClassicMind): Seat[] =>
  mind.view.living.filter((seat) => seat === mind.seat || packmatesOf(mind).includes(seat));

/** One AI wolf speaks and picks for all of them. */
export const leaderOf = (mind: ClassicMind): Seat | undefined =>
  livingPack(mind).find((seat) => !isPerson(mind.view, seat));

export const hasPerson = (mind: ClassicMind): boolean => livingPack(mind).some((seat) => isPerson(mind.view, seat));

const tonight = ({ whispers, view }: ClassicMind): Line[] => whispers.filter(({ round }) => round === view.day);

const spaced = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/'s\b|[^\p{L}\p{N}']+/gu, " ")
    .trim()} `;

/** Among wolves a name alone proposes a victim, so a line with no stance in it is read for the one name that it holds. */
function requestIn(mind: ClassicMind, { facts, text }: Line): Request {
  const prey = mind.view.living.filter((seat) => !livingPack(mind).includes(seat));
  const seats = (kind: "accuses" | "trusts"): Seat[] =>
    prey.filter((seat) => facts.some((fact) => fact.kind === kind && fact.seat === seat));
  const stated = { take: seats("accuses"), spare: seats("trusts") };
  if (stated.take.length + stated.spare.length > 0) return stated;
  const words = spaced(text);
  const named = prey.filter((seat) =>
    [at(mind.names, seat), `seat ${seat + 1}`].some((name) => words.includes(spaced(name))),
  );
  if (!SPARING.test(words)) return { take: named.slice(0, 1), spare: [] };
  return { take: [], spare: named.length === 1 && !words.includes(" why ") ? named : [] };
}

/** What people have asked tonight: whom to take, as last said, and whom to leave alone. */
export function requestOf(mind: ClassicMind): Request {
  const lines = tonight(mind).filter(({ remarks }) => !remarks);
  return lines.reduce(
    (so: Request, line) => {
      const { take, spare } = requestIn(mind, line);
      return {
        take: take.length > 0 ? take : so.take.filter((seat) => !spare.includes(seat)),
        spare: [...so.spare.filter((seat) => !take.includes(seat)), ...spare],
      };
    },
    { take: [], spare: [] },
  );
}

/** A person's line that waits for this wolf's answer. "ok" and "lol" do not. */
export function unanswered(mind: ClassicMind): Line | null {
  const last = tonight(mind).at(-1);
  if (!last || last.remarks || mind.view.voice !== "pack" || leaderOf(mind) !== mind.seat) return null;
  const { take, spare } = requestIn(mind, last);
  const asks = last.facts.length > 0 || last.text.includes("?") || last.text.split(" ").length >= FEWEST_WORDS;
  return asks || take.length + spare.length > 0 ? last : null;
}

function motive(mind: ClassicMind, who: Seat): Point {
  const { role, accused } = at(mind.notes.stories, who);
  if (role === "seer") return { key: "preySeer", who };
  return { key: accused.some((seat) => livingPack(mind).includes(seat)) ? "preyHunts" : "preyTrusted", who };
}

export const proposal = (mind: ClassicMind, who: Seat): Point[] => [{ key: "propose", who }, motive(mind, who)];

/** The answer to a person's line. `victim` is this wolf's pick from now on, or null while there is none to make. */
export function replyTo(mind: ClassicMind, line: Line, victim: Seat | null): Point[] {
  if (victim === null) return [{ key: "lieLow" }];
  const { take, spare } = requestIn(mind, line);
  const [wanted] = take;
  const [spared] = spare;
  if (wanted !== undefined) return [{ key: wanted === victim ? "follow" : "pickIt", who: wanted }];
  const followsPerson = mind.view.picks.some(({ seat }) => isPerson(mind.view, seat));
  const choice: Point[] = followsPerson ? [{ key: "follow", who: victim }] : proposal(mind, victim);
  return spared === undefined || spared === victim ? choice : [{ key: "spare", who: spared }, ...choice];
}
