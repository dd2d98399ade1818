// What each remark says of the Minutes, checked against the lines' own facts with none of the villagers' code.
import { cardOf, isWolf } from "../../../shared/one-night/roles/index.ts";
import { copiesOf } from "../../../shared/roles.ts";
import { seatsOf } from "../../../shared/seats.ts";

/** Opinions, courtesies and the speaker's own story, which the Minutes can neither bear out nor refute. */
const UNCHECKABLE = `dealt began slept skipped saw center peeked peekedTwo took robbed woke unchanged swapped drank gave
  copied met shown alone denounce suspect lean liar vote trust unsure undecided askRole askNight askVote askToType
  sayAgain stillLost hunch leftOver forWolves forMyself circle noWolfLikely keptCircle bait onYourSide mayBe whim noted runnerUp
  firstCard accomplice`.split(/\s+/);

/** Whether a remark by `me` is true of these lines, the last of which may be its own. Undefined for an unknown key. */
export function isTrueOf(remark, me: number, lines, before, deck): boolean | undefined {
  const { key, who, other, by, role, was, count } = remark;
  const seats = seatsOf(deck.length - 3);
  const factsOf = (seat, among = lines) => among.filter((line) => line.seat === seat).flatMap(({ facts }) => facts);
  const all = (seat, kind, among = lines) => factsOf(seat, among).filter((fact) => fact.kind === kind);
  const said = (seat, kind, test = (_) => true) => all(seat, kind).some(test);
  const claimed = (seat, card) => said(seat, "dealt", (fact) => fact.role === card);
  const claim = (seat) => all(seat, "dealt").at(-1)?.role;
  const claimants = seats.filter((seat) => claimed(seat, role));
  const at = (seat) => (fact) => fact.seat === seat;
  const cardsAt = (seat, teller) => [
    ...[...all(teller, "saw"), ...all(teller, "copied")].filter(at(seat)).map((fact) => fact.role),
    ...(said(teller, "robbed", at(seat)) ? all(teller, "now").map((fact) => fact.role) : []),
  ];
  const agrees = (seat, teller) => cardsAt(seat, teller).some((card) => claimed(seat, card));
  const differs = (seat, teller) =>
    cardsAt(seat, teller).some((card) => said(seat, "dealt", (fact) => fact.role !== card));
  const buries = (teller) => said(teller, "center", (fact) => fact.role === role);
  const own = (seat) =>
    ["dealt", "copied", "now"]
      .flatMap((kind) => all(seat, kind))
      .concat(said(seat, "gave", at(seat)) ? all(seat, "center") : []);
  const confessed = (seat) => own(seat).some((fact) => cardOf(fact.role).team !== "village");
  const swaps = (teller, one, two) =>
    said(teller, "swapped", (fact) => fact.seats.includes(one) && fact.seats.includes(two)) ||
    (teller === one && said(teller, "robbed", at(two))) ||
    (teller === two && said(teller, "robbed", at(one)));
  const isSwapped = (one, two) => seats.some((teller) => swaps(teller, one, two));
  const moves = (teller, seat) => seats.some((each) => swaps(teller, seat, each)) || said(teller, "gave", at(seat));
  const isMoved = (seat) => seats.some((teller) => teller !== seat && moves(teller, seat));
  const twice = (from) => seats.some((via) => isSwapped(from, via) && isSwapped(via, who));
  const sawWolf = (teller, test = (_) => true) => said(teller, "center", (fact) => isWolf(fact.role) && test(fact));
  const drankWolf = (teller) => sawWolf(teller, ({ card }) => said(who, "drank", (fact) => fact.card === card));
  const accusedBefore = (seat, target) => all(seat, "accuses", before).some(at(target));
  const hasAlly = () => seats.some((seat) => seat !== me && said(seat, "accuses", at(who)));
  const nightLines = (seat) =>
    lines.filter(
      (line) => line.seat === seat && line.facts.some(({ kind }) => !/accuses|trusts|asks|circle/.test(kind)),
    );

  const checks = {
    restate: () => all(me, "dealt", before).some((fact) => fact.role === role),
    counter: () => claimed(who, role),
    comeClean: () => nightLines(me).length > 1,
    rethink: () => seats.some((seat) => seat !== who && accusedBefore(me, seat)),
    stillVote: () => accusedBefore(me, who),
    agree: hasAlly,
    joined: hasAlly,
    deny: () => said(who, "accuses", at(me)),
    grudge: () => said(who, "accuses", at(me)),
    cardIsGone: () => said(who, "accuses", at(me)) && confessed(me),
    thanks: () => said(who, "trusts", at(me)),
    differ: () => said(who, "accuses"),
    joinCircle: () => before.some(({ seat, facts }) => seat !== me && facts.some(({ kind }) => kind === "circle")),
    refuseCircle: () => said(who, "circle"),
    allFits: () => seats.every((seat) => nightLines(seat).length > 0 && !own(seat).some((fact) => isWolf(fact.role))),
    unclaimed: () => seats.every((seat) => claim(seat) !== role || own(seat).length > 1),
    nothingToExplain: () => all(me, "accuses", before).every(({ seat }) => seat === me || said(me, "trusts", at(seat))),
    aim: () => own(me).some((fact) => cardOf(fact.role).takesTarget),
    confessed: () => own(who).some((fact) => isWolf(fact.role)),
    ownedUp: () => own(who).some((fact) => fact.role === role),
    frank: () => confessed(who) && isMoved(who),
    nothingToHide: () => isMoved(me),
    newRole: () => was !== role && claimed(who, was) && claimed(who, role),
    newDetails: () => nightLines(who).length > 1,
    twoClaims: () => claimed(who, role) && claimed(other, role) && copiesOf(role, deck) === 1,
    myCard: () => claimed(who, role) && claimed(me, role) && copiesOf(role, deck) === 1,
    crowded: () => claimed(who, role) && claimants.length >= count && count > copiesOf(role, deck),
    crowdedByCenter: () =>
      claimed(who, role) && buries(by) && claimants.length + all(by, "center").length > copiesOf(role, deck),
    crowdedByMyCenter: () =>
      claimed(who, role) && buries(me) && claimants.length + all(me, "center").length > copiesOf(role, deck),
    buriedSpare: () => buries(who) && claimants.length >= copiesOf(role, deck),
    unmoved: () => moves(who, other) && said(other, "now", (fact) => claimed(other, fact.role)),
    unmovedMine: () => moves(who, me) && said(me, "now", (fact) => claimed(me, fact.role)),
    kept: () => who === me,
    inCenter: () => claimed(who, role) && buries(by),
    inMyCenter: () => claimed(who, role) && buries(me),
    buriedCard: () => claimed(other, role) && buries(who),
    buriedMyCard: () => claimed(me, role) && buries(who),
    disputed: () => differs(who, by),
    againstMyEyes: () => claimed(who, role) && differs(who, me),
    wrongAbout: () => differs(other, who),
    wrongAboutMe: () => differs(me, who),
    strangers: () => said(who, "partner", at(other)) && claim(other) !== undefined,
    notMyPartner: () => said(who, "partner", at(me)),
    unpaired: () => claimed(who, role) && claimed(other, role),
    unpairedWithMe: () => claimed(who, role) && claimed(me, role) && !said(me, "partner", at(who)),
    impossible: () =>
      factsOf(who).some(
        (fact) => fact.seat === who || fact.seats?.includes(who) || (fact.role && !deck.includes(fact.role)),
      ),
    named: () => cardsAt(who, by).some(isWolf),
    namedInPack: () => said(by, "partner", at(who)) && confessed(by),
    seen: () => cardsAt(who, me).length > 0 || said(me, "partner", at(who)),
    noClaim: () => !claim(who) && lines.some(({ seat }) => seat === who),
    waiting: () => !claim(who),
    handySwap: () => said(who, "swapped"),
    unbacked: () => claimed(who, role),
    carried: () => swaps(by, who, other),
    mySwap: () => swaps(me, who, other),
    fromMe: () => swaps(by, who, me),
    robbery: () => said(who, "robbed", at(other)),
    robbedMe: () => said(who, "robbed", at(me)),
    twiceMoved: () => twice(other),
    twiceFromMe: () => twice(me),
    handedWolf: () => said(by, "gave", at(who)) && sawWolf(by),
    myGift: () => said(me, "gave", at(who)) && sawWolf(me),
    drankWolf: () => drankWolf(by),
    drankMyWolf: () => drankWolf(me),
    drankBlind: () => said(who, "drank"),
    mayHaveMoved: () => isMoved(who),
    swapAside: () => isMoved(who),
    noSwap: () => seats.some((seat) => moves(by, seat)),
    wasSwapped: () => swaps(by, me, other),
    wasRobbed: () => said(by, "robbed", at(me)),
    wasHanded: () => said(by, "gave", at(me)),
    backsMe: () => agrees(me, by),
    vouched: () => agrees(who, by) || said(by, "partner", at(who)),
    myFellow: () => said(me, "partner", at(who)),
    knewMine: () => agrees(me, who),
    knewTheirs: () => agrees(other, who),
    unopposed: () =>
      claimed(who, role) && seats.every((seat) => seat === who || claim(seat) !== role || own(seat).length > 1),
    roomFor: () => claimed(who, role) && copiesOf(role, deck) > 1,
  };
  return UNCHECKABLE.includes(key) || checks[key]?.();
}
