import { type JSX, Suspense, useContext } from "solid-js";
import { Dynamic } from "solid-js/web";
import { MatchContext } from "../../connection/match.ts";
import { gameOf } from "../../games/games.ts";
import type { RulesProps } from "../../games/parts.ts";
import { Dialog } from "../../kit/Dialog.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";

export function RulesDialog(props: RulesProps & { onClose(): void }): JSX.Element {
  const match = useContext(MatchContext);
  return (
    <Dialog open wide title={t("Rules")} onClose={props.onClose}>
      <Suspense fallback={<Notice kind="wait" title={t("Fetching the rule book")} />}>
        <Dynamic
          component={gameOf(match?.game()?.mode ?? props.settings.mode).Rules}
          settings={props.settings}
          players={props.players}
          game={match?.game()}
        />
      </Suspense>
    </Dialog>
  );
}
