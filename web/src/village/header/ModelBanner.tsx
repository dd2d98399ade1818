import { type JSX, Show } from "solid-js";
import * as v from "valibot";
import type { RoomView } from "../../../../shared/views.ts";
import { useMatch } from "../../connection/match.ts";
import { remembered } from "../../connection/remembered.ts";
import { Banner } from "../../kit/Banner.tsx";
import { t } from "../../language/words.ts";

const notices = (): Record<NonNullable<RoomView["model"]>, string> => ({
  on: t("Names and public statements in this game go to a language model."),
  "no-model": t("This site has no language model, so built-in villagers play."),
  resting: t("The language model is not answering, so built-in villagers play."),
  "no-drops": t("Too few drops are left today, so built-in villagers play."),
  "site-spent": t("The site has used up today’s drops, so built-in villagers play."),
});

/** Tells everyone who can speak, from the deal until they dismiss it, whether their words go to a language model. */
export function ModelBanner(): JSX.Element {
  const { room } = useMatch();
  const [read, setRead] = remembered("model", v.nullable(v.string()), null);

  function news(): RoomView["model"] {
    const { model, viewer } = room();
    return (viewer.kind === "seat" || viewer.kind === "moderator") && model !== read() ? model : undefined;
  }

  return (
    <Show when={news()} keyed>
      {(model) => (
        <Banner icon="drop" onDismiss={() => setRead(model)}>
          {notices()[model]}
        </Banner>
      )}
    </Show>
  );
}
