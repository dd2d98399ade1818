import { resolve } from "node:path";
import { buildAndStamp, freshBuild } from "./build/freshness.ts";
import { inCheckout } from "./checkout.ts";
import { parseFlags } from "./flags.ts";
import { runCommand } from "./host/command.ts";
import { type Build, readBuild } from "./host/host.ts";

const defaultData = inCheckout(".data");

/** The npm scripts. Each loads only the tools that it needs, so that `npm start` is quick. */
export const TASKS: Record<string, (args: string[]) => Promise<unknown>> = {
  start: (args) => runCommand({ name: "npm start --", defaultData, load: () => freshBuild().then(readBuild) }, args),
  build: (args) => buildAndStamp(resolve(parseFlags(args, { out: { type: "string" } }).out ?? inCheckout("dist"))),
  deploy: async (args) => (await import("./deploy.ts")).deploy(args),
  test: async (args) => (await import("./test.ts")).test(args),

  async dev(args) {
    const { buildWorker, watchWorker } = await import("./build/worker.ts");
    const { liveSite } = await import("./build/web.ts");
    const load = async (): Promise<Build> => ({ worker: (await buildWorker()).worker, site: (await liveSite()).url });
    const noLan = "Vite would show this checkout to the network. Use npm start -- --lan.";
    let running = await runCommand({ name: "npm run dev --", defaultData, load, noLan }, args);
    if (!running) return;
    await watchWorker(async () => {
      running = await running?.reload((await buildWorker()).worker);
      console.log("The Worker has reloaded.");
    });
  },
};
