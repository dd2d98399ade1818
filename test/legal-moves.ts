import type { GameAction } from "../shared/commands.ts";
import type { GameView } from "../shared/views.ts";

/** `hidden` is what other players must not learn of a move: that it was made at all, or only its target. */
interface LegalMove {
  action: GameAction;
  hidden: "move" | "target" | "nothing";
}

const all = (hidden: LegalMove["hidden"], ...actions: GameAction[]) => actions.map((action) => ({ action, hidden }));

/** Every move that a view offers, for tests that play either game without caring how well. */
export function legalMoves(game: GameView, text: string): LegalMove[] {
  const { own } = game;
  const moves = own?.unread ? all("move", { type: "gotIt", count: own.learned.length }) : [];

  if (game.mode === "one-night") {
    const { offer } = game;
    if (offer?.type === "enter") moves.push(...all("nothing", offer));
    if (offer?.type === "speak") moves.push(...all("nothing", { type: "speak", text }));
    if (offer && game.phase.kind === "open")
      moves.push(...all("nothing", { type: "ready", ready: !game.phase.ready.includes(own!.seat) }));
    for (const choice of offer?.type === "night" ? offer.choices : [])
      moves.push(...all("move", { type: "night", choice }));
    for (const target of offer?.type === "vote" ? offer.targets : [])
      moves.push(...all("target", { type: "vote", target }));
    return moves;
  }

  const { offer, voice, can, desk } = game;
  for (const type of [...can, ...(desk?.can ?? [])]) if (type !== "watch") moves.push(...all("nothing", { type }));
  if (voice) moves.push(...all(voice === "all" ? "nothing" : "move", { type: "speak", to: voice, text }));
  for (const target of offer?.targets ?? []) {
    const open = offer!.type === "vote" || offer!.type === "shoot";
    moves.push(...all(open ? "nothing" : "move", { type: offer!.type, target }));
  }
  return moves;
}
