import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build as bundle } from "esbuild";
import { inCheckout } from "../checkout.ts";
import { Problem } from "../problem.ts";
import { describeDownload, measureDownloads, objections } from "./checks.ts";
import { buildWeb } from "./web.ts";
import { buildWorker } from "./worker.ts";

/** Builds the Worker, the front end and the command into `dist`, and checks them. */
export async function build(dist: string): Promise<void> {
  const web = join(dist, "web");
  const launcher = bundle({
    entryPoints: { moonhollow: "bin/moonhollow.ts", site: "bin/host/site.ts" },
    absWorkingDir: inCheckout(),
    outdir: dist,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    external: ["miniflare", "uqr"],
  });
  const [built, chunks] = await Promise.all([buildWorker(), buildWeb(web), launcher]);
  const downloads = measureDownloads(chunks, (file) => gzipSync(readFileSync(join(web, file))).length);
  const reasons = objections(built, chunks, downloads);
  if (reasons.length > 0) throw new Problem(["The build must not ship:", ...reasons].join("\n  "));

  const { script, ...bindings } = built.worker;
  writeFileSync(join(dist, "worker.js"), script);
  writeFileSync(join(dist, "worker.json"), JSON.stringify(bindings));
  // Not on standard output, which `npm pack` needs for the name of its file.
  console.error(downloads.map(describeDownload).join("\n"));
}
