import { createContext, createMemo, useContext } from "solid-js";
import type { ClassicAction, PlayerSignal } from "../../../../shared/classic/actions.ts";
import type { Card } from "../../../../shared/classic/deck.ts";
import type { Death, Pointer } from "../../../../shared/classic/history.ts";
import type { ClassicPhase, ClassicView, Learned, Offer } from "../../../../shared/classic/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import type { Time } from "../../art/sheets.ts";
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
  /** What was learned and still waits for Got it. */
  news(): Learned[];
  deathOf(seat: Seat): Death | undefined;
  /** The card that this viewer is shown at a seat: the dead's, or anyone's for those who see all. */
  shownAt(seat: Seat): Card | undefined;
  isAloud(): boolean;
  /** In a shared room a secret shows unasked only while its own card is called, and all other eyes are closed. */
  showsSecrets(): boolean;
  /** The view for anything that stays open by day. In a shared room it leaves out what only My card may show. */
  openView(): ClassicView;
  /** Whether typed words serve anyone. Aloud, only AI villagers need them. */
  hasReaders(): boolean;
  /** A moderator names the seat they act for. */
  act(action: ClassicAction, seat?: Seat): void;
}

const isOfKind = <Kind>(phase: ClassicPhase, kind: Kind): phase is PhaseOf<Kind> => phase.kind === kind;

const nightOf = (learned: Learned): number => (learned.kind === "pack" ? 1 : learned.day);

export function createGame(view: () => ClassicView): Game {
  const { room, send, waiting } = useMatch();
  const sending = createMemo(() =>
    waiting().flatMap((move) => (move.type === "play" && move.mode === "classic" ? [move.action] : [])),
  );
  const isSending = (type: ClassicAction["type"]): boolean => sending().some((action) => action.type === type);
  const isAloud = (): boolean => room().settings.talk === "aloud";
  const deathOf = (seat: Seat): Death | undefined => view().deaths.find((death) => death.seat === seat);

  function showsSecrets(): boolean {
    const { phase, own } = view();
    return !isAloud() || (phase.kind === "night" && phase.step?.role === own?.card.role);
  }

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
      const { own, day } = view();
      const seen = sending().map((action) => (action.type === "gotIt" ? action.count : 0));
      const unread = own?.learned.slice(Math.max(own.learned.length - own.unread, ...seen)) ?? [];
      if (!isAloud()) return unread;
      return showsSecrets() ? unread.filter((learned) => nightOf(learned) === day) : [];
    },
    shownAt: (seat) => view().cards?.[seat] ?? deathOf(seat)?.card,
    isAloud,
    showsSecrets,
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

/** Days that are skipped pass under one sky, so that the screen does not flash. */
export function skyOver({ phase, hurried }: ClassicView): Time {
  if (hurried) return "dawn";
  if (phase.kind === "cards" || phase.kind === "night") return "night";
  return phase.kind === "day" ? "day" : "dawn";
}
