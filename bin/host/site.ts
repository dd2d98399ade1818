// A Worker that stands in for Pages, under /site/. Miniflare's assets service finds each file and applies `_headers`.
import { headersAt, pageAt } from "../origin.ts";

export default {
  async fetch(request: Request, { ASSETS }: { ASSETS: { fetch: typeof fetch } }): Promise<Response> {
    if (!/^(GET|HEAD)$/.test(request.method))
      return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
    const { origin, pathname } = new URL(request.url.replace("/site/", "/"));
    const fetchAsset = (path: string): Promise<Response> => ASSETS.fetch(origin + path, { headers: request.headers });
    const file = await fetchAsset(pathname);
    const isPage = file.status === 404 || /^\/_|\.html$/.test(pathname);
    if (isPage && /^\/(assets|cdn-cgi)\//.test(pathname))
      return new Response(null, { status: 404, headers: { "cache-control": "no-store" } });

    const found = isPage ? await fetchAsset("/index.html") : file;
    const response = new Response(isPage && found.ok ? pageAt(origin, await found.text()) : found.body, found);
    for (const [name, value] of found.headers) response.headers.set(name, headersAt(origin, value));
    if (!found.headers.get("cache-control")?.includes("immutable")) response.headers.set("cache-control", "no-cache");
    response.headers.set("vary", "accept-encoding");
    return response;
  },
};
