import { createContext, createMemo, useContext } from "solid-js";
import type { ClassicAction, PlayerSignal } from "../../../../shared/classic/actions.ts";
import type { Card } from "../../../../shared/classic/deck.ts";
import type { Death, Pointer } from "../../../../shared/classic/history.ts";
import type { ClassicPhase, ClassicView, Learned, Offer } from "../../../../shared/classic/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { useMatch } from "../../connection/match.ts";

type PhaseOf<Kind> = Extract<ClassicPhase, { kind: Kind }>;

/** The view, with this device's unanswered moves already applied, so that a tap is answered at once. */
export interface Game {
  view(): ClassicView;
  /** The phase, if it is of this kind. */
  phase<Kind extends ClassicPhase["kind"]>(kind: Kind): PhaseOf<Kind> | undefined;
  offer(): Offer | null;
  can(signal: PlayerSignal): boolean;
  /** Whether a move of this type is on its way to the room. */
  isSending(type: ClassicAction["type"]): boolean;
  ballots(): Pointer[];
  /** What was learned and still waits for Got it. In a shared room it goes at dawn, so that all phones look alike. */
  news(): Learned[];
  deathOf(seat: Seat): Death | undefined;
  /** The card that this viewer is shown at a seat: the dead's, or anyone's for those who see all. */
  shownAt(seat: Seat): Card | undefined;
  isAloud(): boolean;
  /** The view for anything that stays open by day. In a shared room it leaves out what only My card may show. */
  openView(): ClassicView;
  /** Whether typed words serve anyone. Aloud, only AI villagers need them. */
  hasReaders(): boolean;
  /** A moderator names the seat they act for. */
  act(action: ClassicAction, seat?: Seat): void;
}

const isOfKind = <Kind>(phase: ClassicPhase, kind: Kind): phase is PhaseOf<Kind> => phase.kind === kind;

const nightOf = (learned: Learned): number => (learned.kind === "pack" ? 1 : learned.day);

/** At dusk the room is still being told to close them. */
export const areEyesClosed = (phase: ClassicPhase): boolean => phase.kind === "night" && phase.step?.role !== "dusk";

export function createGame(view: () => ClassicView): Game {
  const { room, send, waiting } = useMatch();
  const sending = createMemo(() =>
    waiting().flatMap((move) => (move.type === "play" && move.mode === "classic" ? [move.action] : [])),
  );
  const isSending = (type: ClassicAction["type"]): boolean => sending().some((action) => action.type === type);
  const isAloud = (): boolean => room().settings.talk === "aloud";
  const deathOf = (seat: Seat): Death | undefined => view().deaths.find((death) => death.seat === seat);

  const offer = createMemo((): Offer | null => {
    const { offer: open } = view();
    const answer = sending().findLast(({ type }) => type === open?.type);
    if (!open || !answer || !("target" in answer)) return open;
    return open.type === "look" || open.type === "shoot" ? null : { ...open, chosen: answer.target };
  });

  const ballots = createMemo((): Pointer[] => {
    const { own, ballots: cast } = view();
    if (!own || !isSending("vote") || offer()?.type !== "vote") return cast;
    const others = cast.filter(({ seat }) => seat !== own.seat);
    const target = offer()?.chosen ?? null;
    return target === null ? others : [...others, { seat: own.seat, target }];
  });

  return {
    view,
    offer,
    ballots,
    isSending,
    deathOf,
    phase(kind) {
      const now = view().phase;
      return isOfKind(now, kind) ? now : undefined;
    },
    can: (signal) => view().can.includes(signal) && !isSending(signal),
    news() {
      const { own, phase, day } = view();
      const seen = sending().map((action) => (action.type === "gotIt" ? action.count : 0));
      const unread = own?.learned.slice(Math.max(own.learned.length - own.unread, ...seen)) ?? [];
      if (!isAloud()) return unread;
      return areEyesClosed(phase) ? unread.filter((learned) => nightOf(learned) === day) : [];
    },
    shownAt: (seat) => view().cards?.[seat] ?? deathOf(seat)?.card,
    isAloud,
    openView: () => (isAloud() ? { ...view(), own: null } : view()),
    hasReaders: () => !isAloud() || view().living.some((seat) => room().seats[seat]?.playedBy === "villager"),
    act: (action, seat = view().own?.seat) => void send({ type: "play", mode: "classic", seat: seat ?? null, action }),
  };
}

export const GameContext = createContext<Game>();

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("useGame was called outside a game of Classic");
  return game;
}
