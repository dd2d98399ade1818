/** Raised when a view can hold what an older page cannot draw. It lives apart so that the browser need not load the schemas. */
export const PROTOCOL = 2;
/** A page of this protocol plays on until it meets something that came later. */
export const OLDEST_PROTOCOL = 1;

/** The heartbeat: bare text frames, answered by the platform without waking the room. */
export const PING = "ping";
export const PONG = "pong";
