import { createMemo, Index, type JSX, Match, on, Show, Switch } from "solid-js";
import * as v from "valibot";
import { TIMEOUTS } from "../../../../shared/limits.ts";
import type { RoomView } from "../../../../shared/views.ts";
import { useMatch } from "../../connection/match.ts";
import { remembered } from "../../connection/remembered.ts";
import { Banner, OfflineBanner } from "../../kit/Banner.tsx";
import { Button } from "../../kit/Button.tsx";
import { timeUntil } from "../../kit/time-until.ts";
import { rich, t } from "../../language/words.ts";
import { MoveOn } from "../MoveOn.tsx";
import { nameOf } from "../people.ts";
import { LostSeatBanner } from "./LostSeatBanner.tsx";
import { ModelBanner } from "./ModelBanner.tsx";
import { Pause } from "./Pause.tsx";

/** Whatever the table needs you to know besides the game itself. */
export function Banners(): JSX.Element {
  const { room, now, online, send } = useMatch();
  const playing = (): boolean => room().stage === "game" && !room().can.includes("playAgain");
  const [dismissed, setDismissed] = remembered("dismissed", v.record(v.string(), v.nullable(v.string())), {});
  const dismiss = (banner: string): void => setDismissed((last) => ({ ...last, [banner]: room().turn }));

  // A host may end some turns from their first moment, which is no reason to suggest it so soon.
  const moveOnAt = createMemo(() => room().moveOnAt ?? Infinity);
  const suggestAt = createMemo(
    on(moveOnAt, (from) => (room().host === room().you && from <= now() ? from + TIMEOUTS.moveOn : from)),
  );

  return (
    <>
      <OfflineBanner online={online()} />
      <Show when={playing()}>
        <ModelBanner />
      </Show>
      <Show when={room().can.includes("answerClaim")}>
        <Index each={room().claims.slice(0, 1)}>{(request) => <SeatRequestBanner request={request()} />}</Index>
      </Show>
      <Switch>
        <Match when={room().can.includes("comeBack")}>
          <Banner
            icon="again"
            actions={
              <Button small onClick={() => send({ type: "comeBack" })}>
                {room().onExit === "villager-plays" ? t("Take my seat back") : t("Come back")}
              </Button>
            }
          >
            {room().onExit === "villager-plays" ? t("An AI villager has your seat.") : t("You left this match.")}
          </Banner>
        </Match>
        <Match when={room().pause !== "none"}>
          <Pause />
        </Match>
        <Match when={playing() && now() >= suggestAt() && dismissed().moveOn !== room().turn}>
          <Banner icon="hourglass" actions={<MoveOn small />} onDismiss={() => dismiss("moveOn")}>
            {t("The village has waited two minutes.")}
          </Banner>
        </Match>
        <Match when={room().clock?.extended}>
          <Banner icon="hourglass">{t("Waiting a little longer for someone to reconnect.")}</Banner>
        </Match>
        <Match
          when={
            room().claiming !== null ||
            (playing() && room().claimable.some(({ dead }) => !dead) && !("lost" in dismissed()))
          }
        >
          <LostSeatBanner onDismiss={() => ["lost", "watching"].forEach(dismiss)} />
        </Match>
        <Match when={playing() && room().viewer.kind === "spectator" && !("watching" in dismissed())}>
          <Banner icon="eye" onDismiss={() => dismiss("watching")}>
            <b>{t("You are watching.")}</b> {t("You can play in the next game.")}
          </Banner>
        </Match>
      </Switch>
    </>
  );
}

function SeatRequestBanner(props: { request: RoomView["claims"][number] }): JSX.Element {
  const { room, now, send } = useMatch();
  const early = (): boolean => now() < props.request.from;
  const answer = (approve: boolean): void => void send({ type: "answerClaim", claim: props.request.id, approve });
  return (
    <Banner
      icon="device"
      actions={
        <>
          <Button small tone="parchment" onClick={() => answer(false)}>
            {t("Decline")}
          </Button>
          <Button small disabled={early()} onClick={() => answer(true)}>
            {early() ? t("Approve in {time}", { time: timeUntil(props.request.from, now()) }) : t("Approve")}
          </Button>
        </>
      }
    >
      {rich("A new device asks for the seat of {name}. Is it really them?", {
        name: (
          <b>
            <bdi translate="no">{nameOf(room(), props.request.member)}</bdi>
          </b>
        ),
      })}
    </Banner>
  );
}
