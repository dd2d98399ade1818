import { type JSX, Show } from "solid-js";
import { Logo } from "../../art/Logo.tsx";
import { useMatch } from "../../connection/match.ts";
import { IconButton } from "../../kit/IconButton.tsx";
import { LanguageButton } from "../../language/LanguageChoice.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { setOpenDialog } from "../open-dialog.ts";
import { Banners } from "./Banners.tsx";
import styles from "./Header.module.css";
import { SoundButton } from "./SoundButton.tsx";

interface HeaderProps {
  /** On ink with a scalloped edge, and not straight on the scenery. */
  solid?: boolean;
  /** The phase bar: between logo and buttons where there is room, otherwise below them. */
  children?: JSX.Element;
}

export function Header(props: HeaderProps): JSX.Element {
  const { room } = useMatch();
  return (
    <header class={classes(styles.header, props.solid && styles.solid)}>
      <div class={styles.bar}>
        <Logo />
        <div class={styles.buttons}>
          <IconButton
            icon="people"
            label={t("Table [the people in this match]")}
            onClick={() => setOpenDialog("table")}
          />
          <IconButton icon="rules" label={t("Rules")} onClick={() => setOpenDialog("rules")} />
          <Show when={room().can.includes("rename")}>
            <IconButton icon="rename" label={t("Rename")} onClick={() => setOpenDialog("rename")} />
          </Show>
          <LanguageButton />
          <SoundButton />
          <IconButton icon="exit" label={t("Exit [verb: leave the match]")} onClick={() => setOpenDialog("exit")} />
        </div>
        <div class={styles.phases}>{props.children}</div>
      </div>
      <Banners />
    </header>
  );
}
