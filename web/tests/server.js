// A plain file server, which keeps the game in a subfolder and sends no header that it need not.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const top = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const FOLDER = "/games/saolei/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

export async function serve({ site = top("target/web"), gzip = false, hold = async () => true } = {}) {
  const packed = new Map();
  const [strays, sent] = [[], []];
  const server = createServer(async (request, response) => {
    const name = request.url.slice(FOLDER.length) || "index.html";
    // A test may keep a file back for a while, or refuse it.
    if (!(await hold(name))) return response.writeHead(503).end();
    let bytes = request.url.startsWith(FOLDER) && (await readFile(join(site, name)).catch(() => null));
    if (!bytes) {
      strays.push(request.url);
      return response.writeHead(404).end();
    }
    if (gzip) {
      bytes = packed.get(name) ?? packed.set(name, gzipSync(bytes, { level: 9 })).get(name);
      response.setHeader("Content-Encoding", "gzip");
    }
    response.setHeader("Content-Length", bytes.length);
    sent.push({ name, bytes: bytes.length });
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { url: `http://localhost:${server.address().port}${FOLDER}`, strays, sent, stop };
}
