import { type JSX, Show } from "solid-js";
import * as v from "valibot";
import type { RoomView } from "../../../../shared/views.ts";
import { useMatch } from "../../connection/match.ts";
import { SHORTFALLS } from "../../connection/purse.ts";
import { remembered } from "../../connection/remembered.ts";
import { Banner } from "../../kit/Banner.tsx";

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
          {model === "on"
            ? "Names and public statements in this game go to a language model."
            : `${SHORTFALLS[model]}, so built-in villagers play.`}
        </Banner>
      )}
    </Show>
  );
}
