import { type ParseArgsConfig, parseArgs } from "node:util";
import { Problem } from "./problem.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Flags<Known extends Options> = ReturnType<typeof parseArgs<{ options: Known }>>["values"];

/**
 * Reads a script's flags, with those that npm kept for itself. It keeps any that stand before `--`, and PowerShell
 * drops the `--`. Each is left in the environment; a value that followed a space is passed on alone, as an argument.
 */
export function parseFlags<const Known extends Options>(args: string[], options: Known): Flags<Known> {
  const kept = Object.entries(options).flatMap(([name, option]) =>
    keptValues(name).map((value) => ({ name, value, type: option.type, numeric: isNumber(option.default) })),
  );
  const bare = kept.filter(({ value, type }) => value === "true" && type === "string");
  const words = args.slice(0, bare.length);
  const restored = kept.flatMap(({ name, value, type, numeric }) => {
    if (type === "boolean") return value === "true" ? `--${name}` : [];
    if (value !== "true") return `--${name}=${value}`;
    // Their order is lost too, so two can be told apart only if one of them takes a number.
    const word = words.find((each) => !each.startsWith("-") && (bare.length === 1 || isNumber(each) === numeric));
    if (word && bare.filter((flag) => flag.numeric === numeric).length === 1) return `--${name}=${word}`;
    throw new Problem(`npm parted --${name} from its value. Write it as --${name}=VALUE.`);
  });
  return parseArgs({ args: [...restored, ...args.slice(bare.length)], options }).values;
}

function keptValues(name: string): string[] {
  const kept = (key: string): string | undefined => process.env[`npm_config_${key.replaceAll("-", "_")}`];
  // npm reads --lan as its own -l -a -n: --long, --all and --no-yes.
  if (name === "lan" && kept("long") && kept("all") && kept("yes") === "") return ["true"];
  return kept(name)?.split("\n\n") ?? [];
}

const isNumber = (text: unknown): boolean => /^\d+$/.test(String(text));
