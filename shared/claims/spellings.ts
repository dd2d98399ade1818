import type { ByRole } from "../roles.ts";

/** What people call each role in English. Spaces divide the entries, and `_` joins the words of one. */
export const ROLE_WORDS: ByRole<string> = {
  doppelganger: "doppelganger doppel dopple doppleganger dopp dg",
  werewolf: "werewolf wolf ww wolfie wolfy woof wof wolv wlof wofl wulf lycan mafia scum",
  minion: "minion",
  mason: "mason",
  seer: "seer sear seeer ser seeress oracle psychic fortune_teller cop",
  robber: "robber thief theif burglar robr",
  troublemaker: "troublemaker trouble_maker tm tmaker t_maker trouble swapper switcher",
  drunk: "drunk",
  insomniac: "insomniac insom insomn insomnia inso somniac",
  hunter: "hunter",
  tanner: "tanner",
  villager: "villager vanilla villy villi villie villa vill vil vt townie townsperson townsfolk peasant civilian",
  doctor: "doctor doc medic healer",
};
