import { type JSX, Match, Switch } from "solid-js";
import * as v from "valibot";
import type { Card } from "../../../../../shared/classic/deck.ts";
import type { Desk as DeskView } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import { t } from "../../../language/words.ts";
import { IdentityCard } from "../../../village/IdentityCard.tsx";
import { nameOf } from "../../../village/people.ts";
import { useSeats } from "../../../village/seats.ts";
import { cardName, powerOf, teamLine } from "../cards.ts";
import { useGame } from "../game.ts";
import { Desk } from "./Desk.tsx";

/** The moderator's device: their own card if it was dealt, the desk, and a card held out to a player with no phone. */
export function Moderating(props: { desk: DeskView }): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const [told, setTold] = remembered("moderating", v.boolean(), room().settings.moderator !== "dealt");
  const [lentTo, setLentTo] = remembered("lent-to", v.nullable(v.object({ seat: v.number() })), null);
  const [covered, setCovered] = remembered("covered", v.boolean(), false);

  // The player may still be holding the device when the desk comes back, so its secrets stay covered.
  function lend(seat: Seat): void {
    setCovered(true);
    setLentTo({ seat });
  }

  function takeBack(seat: Seat): void {
    if (game.phase("cards")?.entered.includes(seat) === false) game.act({ type: "enter" }, seat);
    setLentTo(null);
  }

  const lent = (): { seat: Seat; card: Card } | undefined => {
    const seat = lentTo()?.seat;
    const card = seat === undefined ? undefined : game.shownAt(seat);
    return seat !== undefined && card ? { seat, card } : undefined;
  };

  return (
    <Switch fallback={<Desk desk={props.desk} covered={covered()} onCover={setCovered} onLend={lend} />}>
      <Match when={!told() && game.phase("cards")}>
        <IdentityCard
          player={nameOf(room(), room().you)}
          face="moderator"
          name={t("Moderator")}
          power={t("You read the script, see every card, and keep a straight face.")}
          team={t("You take no seat and no side in this game.")}
          onEnter={() => setTold(true)}
        />
      </Match>
      <Match when={lent()}>
        {(held) => (
          <IdentityCard
            lent
            player={seats.name(held().seat)}
            face={held().card.role}
            name={cardName(held().card)}
            power={powerOf(held().card)}
            team={teamLine(held().card)}
            onEnter={() => takeBack(held().seat)}
          />
        )}
      </Match>
    </Switch>
  );
}
