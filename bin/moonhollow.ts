#!/usr/bin/env node
// The installed command. The build bundles it into dist/, beside the Worker and the front end.
import { fileURLToPath } from "node:url";
import { runCommand } from "./host/command.ts";
import { userDataFolder } from "./host/data-folder.ts";
import { type Build, readBuild } from "./host/host.ts";
import { explainProblems } from "./problem.ts";

const load = async (): Promise<Build> => readBuild(fileURLToPath(new URL(".", import.meta.url)));
const command = { name: "moonhollow", defaultData: userDataFolder(), load };
await explainProblems(() => runCommand(command, process.argv.slice(2)));
