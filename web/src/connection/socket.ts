import ReconnectingWebSocket from "partysocket/ws";
import { TIMEOUTS } from "../../../shared/limits.ts";
import type { ClientMessage, ServerMessage } from "../../../shared/protocol.ts";
import { PING, PONG } from "../../../shared/wire.ts";

interface SocketListener {
  opened(): void;
  heard(message: ServerMessage): void;
  lost(): void;
}

interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

const RETRIES = { minReconnectionDelay: 400, maxReconnectionDelay: 4000, connectionTimeout: 8000 };
/** Someone who has just come back to the page is looking at it, so a silent socket gets less time. */
const PROBE_MS = 1500;
const SLEEP_MS = 1000;

/** Grows while the device sleeps, since only the wall clock runs then. */
const drift = (): number => Date.now() - performance.now();

/** A socket to one match that reopens itself, and notices when it only looks alive. */
export function openSocket(code: string, listener: SocketListener): Socket {
  const url = `${location.origin.replace(/^http/, "ws")}/api/matches/${code}/socket`;
  const listening = new AbortController();
  let timer: number | undefined;
  let driftAtOpen = drift();
  let socket = dial();

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function ping(timeout: number): void {
    socket.send(PING);
    after(timeout, redial);
  }

  /** Each ping is timed from a message and not from a timer: a background tab slows chains of timers to a crawl. */
  function schedulePing(): void {
    after(TIMEOUTS.heartbeat, () => ping(TIMEOUTS.pong));
  }

  function dial(): ReconnectingWebSocket {
    const dialed = new ReconnectingWebSocket(url, [], { ...RETRIES, maxEnqueuedMessages: 0 });
    dialed.onopen = () => {
      driftAtOpen = drift();
      schedulePing();
      listener.opened();
    };
    dialed.onmessage = ({ data }) => (data === PONG ? schedulePing() : listener.heard(JSON.parse(data)));
    dialed.onclose = lost;
    return dialed;
  }

  function lost(): void {
    clearTimeout(timer);
    listener.lost();
  }

  function hangUp(): void {
    socket.onclose = null;
    socket.close();
    lost();
  }

  /** A new socket, because the old one's `reconnect` would sit out the rest of its delay. */
  function redial(): void {
    hangUp();
    socket = dial();
  }

  function probe(): void {
    if (document.hidden) return;
    const slept = Math.abs(drift() - driftAtOpen) > SLEEP_MS;
    if (socket.readyState === socket.OPEN && !slept) ping(PROBE_MS);
    else redial();
  }

  const { signal } = listening;
  addEventListener("online", redial, { signal });
  addEventListener("offline", probe, { signal });
  addEventListener("pageshow", (event) => event.persisted && redial(), { signal });
  document.addEventListener("visibilitychange", probe, { signal });

  return {
    send: (message) => socket.send(JSON.stringify(message)),
    close() {
      listening.abort();
      hangUp();
    },
  };
}
