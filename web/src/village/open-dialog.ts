import { createSignal } from "solid-js";

type DialogName = "table" | "invite" | "device" | "rules" | "report" | "rename" | "exit";

/** Kept outside the header, which a game may draw anew at any phase, so that an open dialog stays open. */
export const [openDialog, setOpenDialog] = createSignal<DialogName>();

export const closeDialog = (): void => setOpenDialog();
