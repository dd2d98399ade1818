import { parseFlags } from "../../bin/flags.ts";
import { explainProblems } from "../../bin/problem.ts";
import { runChaos } from "./chaos.ts";

await explainProblems(async () => {
  const values = parseFlags(process.argv.slice(2), {
    matches: { type: "string", default: "1000" },
    kills: { type: "string", default: "50" },
    seed: { type: "string", default: "1" },
  });

  const outcome = await runChaos({ matches: Number(values.matches), kills: Number(values.kills), seed: values.seed });
  console.log(JSON.stringify(outcome));
  process.exit(outcome.errors.length > 0 ? 1 : 0);
});
