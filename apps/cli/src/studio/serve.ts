import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { VqError } from "@vq/core";

const LOOPBACK = "127.0.0.1";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The page states the rest of its policy itself, so that it holds on any host. */
const HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-cache",
};

/** Serves the built studio, which lies beside the bundled command, and gives its address. */
export async function serveStudio(port: number): Promise<string> {
  const folder = fileURLToPath(new URL("studio", import.meta.url));
  if (!existsSync(folder)) throw new VqError("config", "this vq was built without the studio. Install it again.");
  // All is read now, so that no request ever becomes a path.
  const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));

  const server = createServer(({ method, url = "/" }, response) => {
    const path = url.split("?")[0].replace(/^\/$/, "/index.html");
    const body = files.get(path);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!body) response.writeHead(404).end();
    else
      response
        .writeHead(200, { ...HEADERS, "Content-Type": TYPES[extname(path)] ?? "text/plain; charset=utf-8" })
        .end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === "EADDRINUSE" ? "is in use, perhaps by a studio that is still running" : `cannot be opened (${message})`;
    throw new VqError("config", `port ${port} ${cause}. Choose another with --port.`);
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.address}:${bound.port}/`;
}
