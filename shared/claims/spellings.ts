import type { ByRole } from "../roles.ts";

/** What people call each role in English. Spaces divide the entries, and `_` joins the words of one. */
export const ROLE_WORDS: ByRole<string> = {
  doppelganger: "doppelganger doppelgang doppel dopple dopp dop dg",
  werewolf: "werewolf wolf ww wolfie wof wlof wofl were_wolf scum",
  "dream-wolf": "dream_wolf dreamwolf dream_werewolf dream_ww dream dw",
  "mystic-wolf": "mystic_wolf mysticwolf mystic_werewolf mystic_ww mystic mw",
  minion: "minion",
  mason: "mason freemason",
  seer: "seer sear ser see_er",
  "apprentice-seer": "apprentice_seer apprentice apprentice_of_seer ap_seer app_seer appseer appr_seer apprentice_sear",
  robber: "robber thief",
  witch: "witch wich wtich",
  troublemaker: "troublemaker trouble_maker tm tmaker",
  drunk: "drunk",
  insomniac: "insomniac insom inso",
  hunter: "hunter",
  tanner: "tanner",
  villager: "villager vanilla villy villi villa vill vil vt townie",
  doctor: "doctor doc medic healer",
};
