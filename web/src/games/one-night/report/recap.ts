import { isLie } from "../../../../../shared/claims/marks.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import type { OneNightReport, TurningStatement } from "../../../../../shared/one-night/report.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { tally, teamOf, votedOut, wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, roleName, t } from "../../../language/words.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { finalCard } from "../deeds.ts";
import { playedBy } from "../night/findings.ts";
import { alsoWon, reasonFor } from "../result/story.ts";

/** "Seer", or "Seer → Werewolf" for a card that moved. */
export const cardTrail = (result: OneNightResult, seat: Seat): string =>
  at(result.dealt, seat) === at(result.final, seat)
    ? finalCard(result, seat)
    : `${roleName(at(result.dealt, seat))} → ${finalCard(result, seat)}`;

function dusk({ dealt }: OneNightResult, name: NameOf): string {
  const wolves = wolvesIn(dealt).map(name);
  if (wolves.length === 0) return t("No wolf went to bed in Moonhollow that night: they all lay in the center.");
  return t("There {count, plural, one {was one wolf} other {were wolves}} in Moonhollow that night: {names}.", {
    count: wolves.length,
    names: listOf(wolves),
  });
}

/** What a card counts as, once it has made its copy. */
function countedAs(card: OneNightRole, { night, result }: OneNightReport): OneNightRole {
  const learned = night.flatMap((event) =>
    event.kind === "woke" && result.dealt[event.seat] === card ? event.learned : [],
  );
  return playedBy({ dealt: card, learned });
}

/** Only what touched a wolf belongs in the opening. */
function twists(event: NightEvent, game: OneNightReport, nameOf: NameOf): string[] {
  if (event.kind === "absent") return [];
  const { seat, learned } = event;
  const name = nameOf(seat);
  const counted = (card: OneNightRole): OneNightRole => countedAs(card, game);
  const [before, after] = [event.before.map(counted), event.after.map(counted)];
  const isInPack = teamOf(counted(at(game.result.dealt, seat))) === "wolves";
  const [from] = wolvesIn(before).filter((each) => !isWolf(at(after, each)));
  const [to] = wolvesIn(after).filter((each) => !isWolf(at(before, each)));
  return learned.flatMap((news) => {
    const target = "seat" in news ? nameOf(news.seat) : "";
    if (news.kind === "copied" && isWolf(news.role))
      return t("{name} copied {target}, and joined the pack.", { name, target });
    if (news.kind === "saw" && isWolf(news.role) && !isInPack)
      return t("{name} caught {target} in the act.", { name, target });
    if (news.kind === "robbed" && to === seat)
      return t("{name} robbed {target}, and came home a wolf.", { name, target });
    if (news.kind !== "swapped" && !("card" in news && news.kind !== "center")) return [];
    if (to === seat) return t("{name} reached into the center, and drew a wolf.", { name });
    if (from === seat) return t("{name} left a wolf card in the center, and never knew it.", { name });
    if (to === undefined)
      return from === undefined
        ? []
        : t("{name} sent {target}’s wolf card to the center.", { name, target: nameOf(from) });
    return from === undefined
      ? t("{name} gave {target} a wolf from the center.", { name, target: nameOf(to) })
      : t("In the dark, {name} slipped a wolf card from {one} to {other}.", {
          name,
          one: nameOf(from),
          other: nameOf(to),
        });
  });
}

function talk({ statements }: OneNightReport, aloud: boolean, name: NameOf): string {
  const lies = statements.flatMap(({ seat, claims }) => claims.filter(isLie).map(({ claim }) => ({ seat, claim })));
  const liars = [...new Set(lies.map(({ seat }) => seat))];
  const poses = liars.map((liar) =>
    lies.flatMap(({ seat, claim }) => (seat === liar && claim.kind === "dealt" ? [claim.role] : [])).at(0),
  );
  const stories = [...new Set(poses)].map((role, story) => {
    const who = liars.filter((_, index) => poses[index] === role).map(name);
    const [names, count] = [listOf(who), who.length];
    if (role) {
      return story === 0
        ? t("By day, {names} {count, plural, one {posed} other {each posed}} as {role, card, a}.", {
            names,
            count,
            role,
          })
        : t("{names} {count, plural, one {posed} other {each posed}} as {role, card, a}.", { names, count, role });
    }
    return story === 0
      ? t("By day, {names} {count, plural, one {bent} other {each bent}} the truth.", { names, count })
      : t("{names} {count, plural, one {bent} other {each bent}} the truth.", { names, count });
  });
  if (stories.length > 0) return paragraph(...stories);
  if (aloud) return t("The village talked it over out loud.");
  return statements.some(({ text }) => text) ? t("By day, not one lie was heard.") : t("By day, nobody said a word.");
}

function vote(result: OneNightResult, name: NameOf): string[] {
  const targets = result.ballots.map(({ target }) => target);
  const out = votedOut(targets).map(name);
  const [names, count] = [listOf(out), Math.max(...tally(targets))];
  const isCircle = targets.every((target, seat) => target === (seat + 1) % targets.length);
  const fell =
    out.length > 1
      ? t("{count, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} other {#}} votes each fell on {names}.", {
          count,
          names,
        })
      : t(
          "{count, plural, =2 {Two} =3 {Three} =4 {Four} =5 {Five} =6 {Six} =7 {Seven} =8 {Eight} =9 {Nine} other {#}} votes fell on {name}.",
          { count, name: names },
        );
  const counted = out.length > 0 ? [fell] : isCircle ? [t("The village voted in a circle.")] : [];
  return [...counted, reasonFor(result, name), ...alsoWon(result, name)];
}

export const openingOf = (game: OneNightReport, aloud: boolean, name: NameOf): string =>
  paragraph(
    dusk(game.result, name),
    ...game.night.flatMap((event) => twists(event, game, name)),
    talk(game, aloud, name),
    ...vote(game.result, name),
  );

export function turnSentence({ seat, from, to }: TurningStatement, result: OneNightResult, nameOf: NameOf): string {
  if (seat === null) {
    return to > from
      ? t("With that, the odds that no wolf was at the table rose from {from}% to {to}%. None was.", { from, to })
      : t("With that, the odds that no wolf was at the table fell from {from}% to {to}%. None was.", { from, to });
  }
  const [name, wasWolf] = [nameOf(seat), isWolf(at(result.roles, seat))];
  if (to > from) {
    return wasWolf
      ? t("With that, suspicion of {name} rose from {from}% to {to}%, and rightly so.", { name, from, to })
      : t("With that, suspicion of {name} rose from {from}% to {to}%: the wrong door.", { name, from, to });
  }
  return wasWolf
    ? t("With that, suspicion of {name} fell from {from}% to {to}%, and a wolf slipped out of sight.", {
        name,
        from,
        to,
      })
    : t("With that, suspicion of {name} fell from {from}% to {to}%, and rightly so.", { name, from, to });
}

export function voteNote({ ballots }: OneNightResult, name: NameOf): string | undefined {
  const late = ballots.flatMap(({ standIn }, seat) => (standIn ? [name(seat)] : []));
  return late.length > 0
    ? t("Time ran out, so a stand-in voted in place of {names}.", { names: listOf(late) })
    : undefined;
}
