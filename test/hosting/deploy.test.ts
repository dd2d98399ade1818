import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { copyCheckout, launch } from "./program.ts";

const checkout = copyCheckout();

const refused = (status: number, code: number, message: string) => ({ status, errors: [{ code, message }] });

/** Just enough of Cloudflare's API, for a new account, to see what a deploy asks of it. */
async function standInAccount(settings = {}) {
  const requests: { call: string; body: string }[] = [];
  const projects: object[] = [];
  const account = { hasSubdomain: false };
  const deployment = {
    id: "d",
    url: "https://d.moonhollow-x1.pages.dev",
    latest_stage: { name: "deploy", status: "success" },
  };
  const jwt = `e30.${btoa(JSON.stringify({ exp: 9e9, max_file_count_allowed: 20_000 }))}.x`;

  function answer(call: string, body: string) {
    if (call === "GET /pages/projects") return projects;
    if (call === "POST /pages/projects") {
      const subdomain = "moonhollow-x1.pages.dev";
      projects.push({ ...JSON.parse(body), subdomain, domains: [subdomain], created_on: "2026-01-01" });
    }
    if (/\/pages\/projects(\/moonhollow)?$/.test(call))
      return projects[0] ?? refused(404, 8000007, "Project not found");
    if (call.endsWith("/upload-token")) return { jwt };
    if (call.endsWith("/check-missing")) return JSON.parse(body).hashes;
    if (call.includes("/pages/projects/moonhollow/deployments")) return deployment;
    if (call.startsWith("GET /workers/services/")) return refused(404, 10090, "Not found");
    if (!account.hasSubdomain && call === "GET /workers/subdomain") return refused(404, 10007, "No subdomain");
    if (!account.hasSubdomain && call === "PUT /workers/scripts/moonhollow-api")
      return refused(403, 10063, "You need a workers.dev subdomain in order to proceed.");
    if (call === "GET /workers/scripts") return [];
    return { deployments: [] };
  }

  const server = createServer(async (request, response) => {
    const call = `${request.method} ${request.url!.replace(/^\/accounts\/\w+|\?.*/g, "")}`;
    const body = await text(request);
    requests.push({ call, body });
    const result = answer(call, body);
    const { status = 200, errors = [] } = result;
    response
      .writeHead(status)
      .end(JSON.stringify({ success: status === 200, result: status === 200 ? result : null, errors }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    CLOUDFLARE_API_TOKEN: "stand-in",
    CLOUDFLARE_ACCOUNT_ID: "standin",
    ...settings,
  };
  const deploy = (...flags: string[]) => launch("npm", ["run", "deploy", ...flags], { cwd: checkout, env });
  return { account, requests, deploy };
}

it.each(["--dry-run", "--dryrun"])(
  "%s, kept by npm, checks both projects and asks Cloudflare nothing",
  async (flag) => {
    const { requests, deploy } = await standInAccount();
    const { status, output } = await deploy(flag).ended;
    expect(status, output).toBe(0);
    expect(output).toMatch(/env\.ROOMS \(Room\)[\s\S]*Compiled Worker successfully/);
    expect(requests).toEqual([]);
  },
);

it("a first deploy asks for a subdomain, then publishes a private Worker and a Pages project that knows its address", async () => {
  const model = { MODEL_BASE_URL: "https://model.example/v1", MODEL_NAME: "parrot", MODEL_KEY: "sk-stand-in" };
  const { account, requests, deploy } = await standInAccount(model);
  const advice = /Nothing is published.*https:\/\/dash\.cloudflare\.com\/standin\/workers\/onboarding.*deploy again/s;
  expect(await deploy().ended).toEqual({ status: 1, output: expect.stringMatching(advice) });
  expect(requests.splice(0).filter(({ call }) => /pages|secrets/.test(call))).toEqual([]);

  account.hasSubdomain = true;
  const { status, output } = await deploy().ended;
  expect(status, output).toBe(0);
  expect(output).toContain("live at https://moonhollow-x1.pages.dev");

  const steps = [
    "PUT /workers/scripts/moonhollow-api",
    "POST /workers/scripts/moonhollow-api/subdomain",
    "POST /pages/projects",
    "POST /pages/projects/moonhollow/deployments",
  ];
  const taken = requests.filter(({ call }) => steps.includes(call));
  expect(taken.map(({ call }) => call)).toEqual(steps);
  const [worker, subdomain, , site] = taken.map(({ body }) => body);
  expect(worker).not.toContain("index.html");
  expect(worker).toContain('"new_sqlite_classes":["Room"');
  expect(worker).toContain('{"name":"MODEL_BASE_URL","type":"plain_text","text":"https://model.example/v1"}');
  const keyed = requests.filter(({ body }) => body.includes(model.MODEL_KEY)).map(({ call }) => call);
  expect(keyed).toEqual(["PUT /workers/scripts/moonhollow-api/secrets"]);
  expect(output).not.toContain(model.MODEL_KEY);
  expect(JSON.parse(subdomain!)).toEqual({ enabled: false, previews_enabled: false });
  expect(site).toContain("connect-src 'self' wss://moonhollow-x1.pages.dev;");
  expect(site).toContain('"service":"moonhollow-api"');

  const uploads = requests.filter(({ call }) => call === "POST /pages/assets/upload");
  const files = uploads.flatMap(({ body }) => JSON.parse(body)).map(({ value }) => atob(value));
  expect(files.some((file) => file.includes('content="https://moonhollow-x1.pages.dev/og.png"'))).toBe(true);
});
