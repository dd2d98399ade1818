import { createMemo, type JSX, Match, Show, Switch } from "solid-js";
import type { ClassicView } from "../../../../shared/classic/view.ts";
import { useMatch } from "../../connection/match.ts";
import { useCues } from "../../village/cues.ts";
import { IdentityCard } from "../../village/IdentityCard.tsx";
import { useSeats } from "../../village/seats.ts";
import { cardName, powerOf, teamLine } from "./cards.ts";
import { Moderating } from "./desk/Moderating.tsx";
import { createGame, GameContext } from "./game.ts";
import { Result } from "./result/Result.tsx";
import { Village } from "./Village.tsx";

export default function Screen(): JSX.Element {
  const { game } = useMatch();
  const view = createMemo(() => {
    const shown = game();
    return shown?.mode === "classic" && shown;
  });
  return <Show when={view()}>{(shown) => <Classic view={shown()} />}</Show>;
}

function Classic(props: { view: ClassicView }): JSX.Element {
  const game = createGame(createMemo(() => props.view));
  const seats = useSeats();
  // The open ballot is nobody's turn, and a game that is being skipped passes in silence.
  const isUp = (): boolean => game.can("enter") || (game.offer()?.type ?? "vote") !== "vote";
  useCues(() => !!game.phase("night") && !game.view().hurried, isUp);

  return (
    <GameContext.Provider value={game}>
      <Switch fallback={<Village />}>
        <Match when={game.phase("result")}>{(result) => <Result result={result()} />}</Match>
        <Match when={game.view().desk}>{(desk) => <Moderating desk={desk()} />}</Match>
        <Match when={game.can("enter") && game.view().own}>
          {(own) => (
            <IdentityCard
              player={seats.name(own().seat)}
              face={own().card.role}
              name={cardName(own().card)}
              power={powerOf(own().card)}
              team={teamLine(own().card)}
              onEnter={() => game.act({ type: "enter" })}
            />
          )}
        </Match>
      </Switch>
    </GameContext.Provider>
  );
}
