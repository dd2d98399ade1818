import type { HuntingStyle } from "../../../../shared/modes.ts";
import type { IconName } from "../../art/icons.ts";

/** How each hunting style shows on a house. */
export const HUNTERS: Record<HuntingStyle, { name: string; icon: IconName; manner: string }> = {
  detective: { name: "Detective", icon: "lens", manner: "patient, and wants evidence." },
  avenger: { name: "Avenger", icon: "flame", manner: "quick, and follows the mob." },
};
