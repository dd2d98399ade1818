import { createSignal, type JSX, Match, onMount, Switch } from "solid-js";
import { TIMEOUTS } from "../../../../../shared/limits.ts";
import { findOrigin } from "../../../connection/api.ts";
import { useMatch } from "../../../connection/match.ts";
import { newSecret } from "../../../connection/saved-match.ts";
import { seatLinkTo } from "../../../connection/seat-link.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { LinkField } from "../../../kit/LinkField.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { QrCode } from "../../../kit/QrCode.tsx";
import { timeUntil } from "../../../kit/time-until.ts";
import { closeDialog } from "../../../village/open-dialog.ts";
import styles from "./DeviceDialog.module.css";

interface DeviceLink {
  url: string;
  expiresAt: number;
  devicesBefore: number;
}

export function DeviceDialog(): JSX.Element {
  const { code, room, now, send } = useMatch();
  const [link, setLink] = createSignal<DeviceLink>();

  async function makeLink(): Promise<void> {
    setLink();
    const token = newSecret();
    const [origin, refusal] = await Promise.all([findOrigin(), send({ type: "linkDevice", token })]);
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
