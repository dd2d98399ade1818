// Runs the product's own rules and villagers with no server. Standard output carries JSON Lines and nothing else.

interface Command {
  usage: string;
  load: () => Promise<{ run: (args: string[]) => void | Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  classic: { usage: "[--games N] [--seats N]... [--level L] [--seed S]", load: () => import("./classic.ts") },
  hear: { usage: "FILE", load: () => import("./hear.ts") },
  score: { usage: "FILE", load: () => import("./score.ts") },
  vote: { usage: "FILE", load: () => import("./vote.ts") },
  say: { usage: "FILE", load: () => import("./say.ts") },
  play: {
    usage: "--players N --games G --seed S [--deck PRESET|CARD,CARD,...] [--discussion open] [--level L]",
    load: () => import("./play.ts"),
  },
};

async function main([name = "", ...args]: string[]): Promise<void> {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    const usages = Object.entries(COMMANDS).map(([each, { usage }]) => `  npm run -s arena -- ${each} ${usage}`);
    throw new Error([name ? `unknown command "${name}". Use one of:` : "name a command:", ...usages].join("\n"));
  }
  await (await command.load()).run(args);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(`arena: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
});
