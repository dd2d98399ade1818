import { createContext, createMemo, useContext } from "solid-js";
import type { OneNightAction } from "../../../../shared/one-night/actions.ts";
import type { Learned } from "../../../../shared/one-night/learned.ts";
import type { Offer, OneNightPhase, OneNightView } from "../../../../shared/one-night/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { useMatch } from "../../connection/match.ts";

type Sent<Type extends OneNightAction["type"]> = Extract<OneNightAction, { type: Type }>;
type PhaseOf<Kind extends OneNightPhase["kind"]> = Extract<OneNightPhase, { kind: Kind }>;
type OfferOf<Type extends Offer["type"]> = Extract<Offer, { type: Type }>;

/** The view, as it will be once the room has accepted what this device sent: a tap is answered at once. */
export interface Game {
  view(): OneNightView;
  /** The phase, if it is of this kind. */
  phase<Kind extends OneNightPhase["kind"]>(kind: Kind): PhaseOf<Kind> | undefined;
  /** The open move, if it is of this type. */
  offer<Type extends Offer["type"]>(type: Type): OfferOf<Type> | undefined;
  /** An action of this type that the room has not answered yet. */
  sent<Type extends OneNightAction["type"]>(type: Type): Sent<Type> | undefined;
  /** What was learned and still waits for Got it. In a shared room it goes at dawn, so that all phones look alike. */
  news(): Learned[];
  isAloud(): boolean;
  /** Whether the discussion is under way, in rounds or Open. */
  isDay(): boolean;
  /** Whether a seat has pressed Ready to vote. */
  isReady(seat: Seat): boolean;
  act(action: OneNightAction): void;
}

const isPhase = <Kind extends OneNightPhase["kind"]>(phase: OneNightPhase, kind: Kind): phase is PhaseOf<Kind> =>
  phase.kind === kind;
const isOffer = <Type extends Offer["type"]>(offer: Offer | null, type: Type): offer is OfferOf<Type> =>
  offer?.type === type;

export function createGame(view: () => OneNightView): Game {
  const { room, send, waiting } = useMatch();
  const actions = createMemo(() =>
    waiting().flatMap((command) => (command.type === "play" && command.mode === "one-night" ? [command.action] : [])),
  );
  const sent = <Type extends OneNightAction["type"]>(type: Type): Sent<Type> | undefined =>
    actions().findLast((action): action is Sent<Type> => action.type === type);
  const isAloud = (): boolean => room().settings.talk === "aloud";

  return {
    view,
    sent,
    phase(kind) {
      const { phase } = view();
      return isPhase(phase, kind) ? phase : undefined;
    },
    offer(type) {
      const { offer } = view();
      const taken = actions().some((action) => action.type === type || action.type === "pass");
      return isOffer(offer, type) && !taken ? offer : undefined;
    },
    news() {
      const { own, phase } = view();
      if (isAloud() && phase.kind !== "night") return [];
      return own?.learned.slice(Math.max(own.learned.length - own.unread, sent("gotIt")?.count ?? 0)) ?? [];
    },
    isAloud,
    isDay: () => view().phase.kind === "day" || view().phase.kind === "open",
    isReady(seat) {
      const { phase, own } = view();
      if (phase.kind !== "open") return false;
      return (seat === own?.seat ? sent("ready")?.ready : undefined) ?? phase.ready.includes(seat);
    },
    act: (action) => void send({ type: "play", mode: "one-night", seat: view().own?.seat ?? null, action }),
  };
}

export const GameContext = createContext<Game>();

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("useGame was called outside a game of One Night");
  return game;
}
