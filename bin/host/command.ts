import { resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { parseFlags } from "../flags.ts";
import { modelSettings } from "../model-settings.ts";
import { Problem } from "../problem.ts";
import { type Build, type Host, host } from "./host.ts";
import { invitation, lanAddresses } from "./lan.ts";

const DEFAULT_PORT = 8787;

interface Command {
  /** How it is typed, for the usage line. */
  name: string;
  defaultData: string;
  /** Called only once the flags are known to be good. */
  load(): Promise<Build>;
  /** Why this command refuses --lan, if it does. */
  noLan?: string;
}

const FLAGS = {
  port: { type: "string", default: String(DEFAULT_PORT) },
  data: { type: "string" },
  lan: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

function usage({ name, defaultData }: Command): string {
  return `Host Moonhollow, Werewolf in the browser, on this machine.

Usage: ${name} [--lan] [--port N] [--data DIR]

  --lan          Let phones on this network join, and show a QR code for them
  --port N       Listen on this port (default ${DEFAULT_PORT}; 0 takes any free one)
  --data DIR     Keep matches here (default ${defaultData})
  -v, --version  Print the version
  -h, --help     Print this

Environment: PUBLIC_ORIGIN is the address that invitations use. MODEL_* and DROPS_* set up a language model.`;
}

/** The command line of `moonhollow`, `npm start` and `npm run dev`. Gives no host if it only printed something. */
export async function runCommand(command: Command, args: string[]): Promise<Host | undefined> {
  const flags = parseFlags(args, FLAGS);
  if (flags.help || flags.version) {
    console.log(flags.help ? usage(command) : manifest.version);
    return undefined;
  }
  if (flags.lan && command.noLan) throw new Problem(command.noLan);
  const port = Number(flags.port);
  if (!/^\d+$/.test(flags.port) || port > 65535)
    throw new Problem(`--port takes a number from 0 to 65535, not "${flags.port}".`);
  if (flags.data === "") throw new Problem("--data takes a folder.");
  const data = resolve(flags.data ?? command.defaultData);
  const vars = workerSettings();
  const [lanAddress, ...otherAddresses] = flags.lan ? lanAddresses() : [];
  if (flags.lan && !lanAddress) throw new Problem("This machine is on no network. Join one, or leave out --lan.");

  const loaded = await command.load();
  // Storage is durable after every event, so there is nothing to save. Exit hooks end the runtime and free the folder.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
  const running = await host({ ...loaded, port, data, lanAddress, vars, log: console.log, onCrash });

  const lines = [`Moonhollow is ready at ${running.url}`];
  if (running.publicOrigin) lines.push(invitation(running.publicOrigin, otherAddresses));
  else lines.push("Only this machine can join. Add --lan to let phones in.");
  console.log([...lines, `Matches are kept in ${data}. Ctrl-C stops the server.`].join("\n"));
  return running;
}

function workerSettings(): Record<string, string> {
  const vars = modelSettings();
  const origin = process.env.PUBLIC_ORIGIN;
  if (!origin) return vars;
  if (!/^https?:/.test(origin) || !URL.canParse(origin))
    throw new Problem(`PUBLIC_ORIGIN takes an address such as http://192.168.1.20:${DEFAULT_PORT}, not "${origin}".`);
  return { ...vars, PUBLIC_ORIGIN: new URL(origin).origin };
}

function onCrash(): void {
  // Ctrl-C reaches the runtime too, and its end may be heard of first.
  setTimeout(() => {
    console.error("The Workers runtime stopped unexpectedly. Start again, and the matches resume.");
    process.exit(1);
  }, 200);
}
