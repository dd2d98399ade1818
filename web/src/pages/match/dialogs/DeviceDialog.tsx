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
import { explain, rich, t } from "../../../language/words.ts";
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
    <Dialog open title={t("Continue on another device")} onClose={closeDialog}>
      <Switch fallback={<Notice kind="wait" title={t("Cutting a spare key")} />}>
        <Match when={room().devices > (link()?.devicesBefore ?? Infinity)}>
          <p role="status">
            <b>{t("Your seat is open on the other device.")}</b>{" "}
            {t("Both work, and you can sign either out under Table.")}
          </p>
          <Button onClick={closeDialog}>{t("Done")}</Button>
        </Match>
        <Match when={now() >= (link()?.expiresAt ?? Infinity)}>
          <Notice
            kind="empty"
            title={t("That link has expired")}
            actions={<Button onClick={makeLink}>{t("New link")}</Button>}
          />
        </Match>
        <Match when={link()}>
          {(made) => (
            <>
              <p>
                {t("Scan this, or send the link to yourself.")}{" "}
                <b>{t("Keep it private: it opens your seat and shows your card.")}</b>
              </p>
              <Show when={!memory}>
                <p>{explain(refuse("handoff-too-large"))}</p>
              </Show>
              <QrCode class={styles.code} text={made().url} label={t("QR code of your seat link")} />
              <LinkField label={t("Seat link")} url={made().url} />
              <p class={styles.expiry}>
                {t("It works once, for {time} more.", { time: timeUntil(made().expiresAt, now()) })}
              </p>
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
      title={t("Your seat is waiting")}
      onClose={props.seatLink.drop}
      actions={<Button onClick={redeem}>{t("Continue on this device")}</Button>}
    >
      <p>
        {rich(
          "This device is here as {name}. If the link is for a different seat, it will leave this one and take that.",
          { name: <bdi translate="no">{nameOf(room(), room().you)}</bdi> },
        )}
      </p>
    </Dialog>
  );
}
