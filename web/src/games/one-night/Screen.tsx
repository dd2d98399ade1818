import { createMemo, type JSX, Match, Show, Switch } from "solid-js";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import { preloadCards } from "../../art/Card.tsx";
import { useMatch } from "../../connection/match.ts";
import { roleName } from "../../language/words.ts";
import { useCues } from "../../village/cues.ts";
import { IdentityCard } from "../../village/IdentityCard.tsx";
import { useSeats } from "../../village/seats.ts";
import { createGame, GameContext } from "./game.ts";
import { Result } from "./result/Result.tsx";
import { teamLine, wordsOf } from "./roles.ts";
import { Village } from "./Village.tsx";

export default function Screen(): JSX.Element {
  const match = useMatch();
  const view = (): OneNightView | undefined => {
    const game = match.game();
    return game?.mode === "one-night" ? game : undefined;
  };
  preloadCards();
  return <Show when={view()}>{(current) => <OneNight view={current()} />}</Show>;
}

function OneNight(props: { view: OneNightView }): JSX.Element {
  const game = createGame(createMemo(() => props.view));
  const seats = useSeats();
  useCues(
    () => !!game.phase("night"),
    () => game.view().offer !== null && !game.phase("open"),
  );
  return (
    <GameContext.Provider value={game}>
      <Switch fallback={<Village />}>
        <Match when={game.phase("result")}>{(result) => <Result result={result()} />}</Match>
        <Match when={game.offer("enter") && game.view().own}>
          {(own) => (
            <IdentityCard
              player={seats.name(own().seat)}
              face={own().dealt}
              name={roleName(own().dealt)}
              power={wordsOf(own().dealt).power}
              team={teamLine(own().dealt)}
              onEnter={() => game.act({ type: "enter" })}
            />
          )}
        </Match>
      </Switch>
    </GameContext.Provider>
  );
}
