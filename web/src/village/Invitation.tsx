import { createSignal, For, type JSX } from "solid-js";
import { findOrigin } from "../connection/api.ts";
import { useMatch } from "../connection/match.ts";
import { pathOf } from "../connection/saved-match.ts";
import { LinkField } from "../kit/LinkField.tsx";
import { QrCode } from "../kit/QrCode.tsx";
import { t } from "../language/words.ts";
import styles from "./Invitation.module.css";

export function useMatchLink(): () => string {
  const { code } = useMatch();
  const [origin, setOrigin] = createSignal(location.origin);
  findOrigin().then(setOrigin);
  return () => origin() + pathOf(code);
}

/** Three ways to the same match: QR code, short code and link. It is drawn for parchment. */
export function Invitation(): JSX.Element {
  const { code, room } = useMatch();
  const url = useMatchLink();

  return (
    <div class={styles.frame}>
      <div class={styles.invitation}>
        <QrCode class={styles.qr} text={url()} label={t("QR code of the match link")} />
        <div>
          <p class={styles.hint}>
            {room().locked ? t("The room is locked for now") : t("Scan, or join with this code")}
          </p>
          <p
            translate="no"
            class={styles.tiles}
            role="img"
            aria-label={t("Match code {code}", { code: [...code].join(" ") })}
          >
            <For each={[...code]}>{(character) => <span>{character}</span>}</For>
          </p>
        </div>
        <div class={styles.link}>
          <LinkField label={t("Match link")} url={url()} />
        </div>
      </div>
    </div>
  );
}
