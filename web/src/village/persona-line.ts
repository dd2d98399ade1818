import { PERSONAS } from "../../../shared/personas.ts";
import { t } from "../language/words.ts";

const stockLines = (): Record<(typeof PERSONAS)[number]["line"], string> => ({
  "Nosy baker": t("Nosy baker [of Tilda]"),
  "Gruff smith": t("Gruff smith [of Bram]"),
  "Wry healer": t("Wry healer [of Odile]"),
  "Shy farmer": t("Shy farmer [of Fenn]"),
  "Merry miller": t("Merry miller [of Marlo]"),
  "Old sailor": t("Old sailor [of Hob]"),
  "Sly fiddler": t("Sly fiddler [of Wren]"),
  "Kind shepherd": t("Kind shepherd [of Nessa]"),
  "Grand mayor": t("Grand mayor [of Aldous]"),
  "Strict teacher": t("Strict teacher [of Junia]"),
  "Fiery cook": t("Fiery cook [of Pascal]"),
  "Dreamy florist": t("Dreamy florist [of Linnet]"),
  "Keen stargazer": t("Keen stargazer [of Zora]"),
  "Calm weaver": t("Calm weaver [of Imani]"),
  "Loud ferryman": t("Loud ferryman [of Rurik]"),
  "Sharp granny": t("Sharp granny [of Edda]"),
  "Quiet tracker": t("Quiet tracker [of Kaya]"),
  "Slow beekeeper": t("Slow beekeeper [of Cato]"),
  "Fussy clerk": t("Fussy clerk [of Quill]"),
  "Brisk innkeeper": t("Brisk innkeeper [of Sabine]"),
});

/** A portrait's own line is stored in English and shown in the reader's language. A written one is shown as typed. */
export function personaLine(line: string): string {
  const stock = PERSONAS.find((persona) => persona.line === line);
  return stock ? stockLines()[stock.line] : line;
}
