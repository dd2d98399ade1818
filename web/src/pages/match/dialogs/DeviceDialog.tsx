import { createSignal, type JSX, Match, onMount, Show, Switch } from "solid-js";
import { LIMITS, TIMEOUTS } from "../../../../../shared/limits.ts";
import { refuse } from "../../../../../shared/refusals.ts";
import { findOrigin } from "../../../connection/api.ts";
import { useMatch } from "../../../connection/match.ts";
import { packMemory } from "../../../connection/remembered.ts";
import { newSecret } from "../../../connection/saved-match.ts";
import { type SeatLink, seatLinkTo } from "../../../connection/seat-link.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { LinkField } from "../../../kit/LinkField.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { QrCode } from "../../../kit/QrCode.tsx";
import { timeUntil } from "../../../kit/time-until.ts";
import { closeDialog } from "../../../village/open-dialog.ts";
import { nameOf } from "../../../village/people.ts";
import styles from "./DeviceDialog.module.css";

interface DeviceLink {
  url: string;
  expiresAt: number;
  devicesBefore: number;
}

export function DeviceDialog(): JSX.Element {
  const match = useMatch();
  const { code, room, now, send } = match;
  const packed = packMemory(match);
  const memory = new Blob([packed]).size <= LIMITS.handoffBytes ? packed : undefined;
  const [link, setLink] = createSignal<DeviceLink>();

  async function makeLink(): Promise<void> {
    setLink();
    const token = newSecret();
    const [origin, refusal] = await Promise.all([findOrigin(), send({ type: "linkDevice", token, memory })]);
    if (refusal) return closeDialog();
    const url = seatLinkTo(origin, code, token);
    setLink({ url, expiresAt: now() + TIMEOUTS.deviceLink, devicesBefore: room().devices });
  }
  onMount(makeLink);

  return (
    <Dialog open title="Continue on another device" onClose={closeDialog}>
      <Switch fallback={<Notice kind="wait" title="Cutting a spare key" />}>
        <Match when={room().devices > (link()?.devicesBefore ?? Infinity)}>
          <p role="status">
            <b>Your seat is open on the other device.</b> Both work, and you can sign either out under Table.
          </p>
          <Button onClick={closeDialog}>Done</Button>
        </Match>
        <Match when={now() >= (link()?.expiresAt ?? Infinity)}>
          <Notice kind="empty" title="That link has expired" actions={<Button onClick={makeLink}>New link</Button>} />
        </Match>
        <Match when={link()}>
          {(made) => (
            <>
              <p>
                Scan this, or send the link to yourself. <b>Keep it private:</b> it opens your seat and shows your card.
              </p>
              <Show when={!memory}>
                <p>{refuse("handoff-too-large").message}</p>
              </Show>
              <QrCode class={styles.code} text={made().url} label="QR code of your seat link" />
              <LinkField label="Seat link" url={made().url} />
              <p class={styles.expiry}>It works once, for {timeUntil(made().expiresAt, now())} more.</p>
            </>
          )}
        </Match>
      </Switch>
    </Dialog>
  );
}

/** The other end, for a device that opens a seat link while it is inside already. */
export function SeatLinkDialog(props: { token: string; seatLink: SeatLink }): JSX.Element {
  const { room, send } = useMatch();

  function redeem(): void {
    send({ type: "redeem", token: props.token });
    props.seatLink.drop();
  }

  return (
    <Dialog
      open
      title="Your seat is waiting"
      onClose={props.seatLink.drop}
      actions={<Button onClick={redeem}>Continue on this device</Button>}
    >
      <p>
        This device is here as <bdi translate="no">{nameOf(room(), room().you)}</bdi>. If the link is for a different
        seat, it will leave this one and take that.
      </p>
    </Dialog>
  );
}
