import { createMemo, type JSX, onCleanup, Show, Suspense } from "solid-js";
import type { RoomView } from "../../../../shared/views.ts";
import { preloadCards } from "../../art/Card.tsx";
import type { Connection } from "../../connection/connection.ts";
import { type Match, MatchContext } from "../../connection/match.ts";
import { unpackMemory } from "../../connection/remembered.ts";
import type { SeatLink } from "../../connection/seat-link.ts";
import { gameOf } from "../../games/games.ts";
import { lazyWithWords } from "../../language/current.ts";
import { keepAwake } from "../../sound/keep-awake.ts";
import { tellDeclinedRequest } from "../../village/LostSeats.tsx";
import { fetchListener } from "../../village/listener.ts";
import { Waiting } from "../parts/Waiting.tsx";
import { Dialogs } from "./dialogs/Dialogs.tsx";
import { Lobby } from "./lobby/Lobby.tsx";
import { tellNotices } from "./notices.ts";
import { PhoneVoice } from "./PhoneVoice.tsx";

const TableScreen = lazyWithWords(() => import("../table/TableScreen.tsx"));

/** The room: its lobby or its game, and the dialogs that both share. */
export default function Inside(props: { connection: Connection; seatLink: SeatLink }): JSX.Element {
  const { connection } = props;
  const first = connection.room();
  if (!first) return null;

  // A click or a promise may still look at the room just after this device was signed out.
  const room = createMemo<RoomView>((last) => connection.room() ?? last, first);
  const match: Match = { ...connection, room };
  const handoff = unpackMemory(match);
  // A screen is drawn anew for each game, and whenever this device is given a seat.
  const sitting = createMemo(() => room().stage === "game" && `${room().gameNumber}:${room().you}:${handoff()}`);

  tellNotices(match);
  tellDeclinedRequest(match, room);
  preloadCards();
  fetchListener();
  onCleanup(keepAwake());

  const Shown = (own: { children: JSX.Element }): JSX.Element => (
    <Suspense fallback={<Waiting />}>
      <Show when={room().viewer.kind === "screen"} fallback={own.children}>
        <TableScreen />
      </Show>
    </Suspense>
  );

  return (
    <MatchContext.Provider value={match}>
      <Show
        when={sitting()}
        keyed
        fallback={
          <Shown>
            <Lobby />
          </Shown>
        }
      >
        {(_sitting) => {
          const { Screen } = gameOf(connection.game()?.mode ?? room().settings.mode);
          return (
            <Shown>
              <Screen />
              <PhoneVoice />
            </Shown>
          );
        }}
      </Show>
      <Dialogs seatLink={props.seatLink} />
    </MatchContext.Provider>
  );
}
