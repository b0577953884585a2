// The page's size, its first paint on a slow network, and click to pixel, each beside the least that it could be.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PredefinedNetworkConditions } from "puppeteer-core";
import { RELEASE } from "./picture.js";
import { serve, top } from "./server.js";
import { DESKTOP, Visit, launch, stripes } from "./visit.js";

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

const beforeTheGame = readdirSync(top(`target/web/${RELEASE}`)).filter((name) => !/^unifont|^icon-512|^signs-net/i.test(name));
const paths = ["index.html", ...beforeTheGame.map((name) => `${RELEASE}/${name}`)];
const size = paths.reduce((sum, path) => sum + gzipSync(readFileSync(top(`target/web/${path}`)), { level: 9 }).length, 0);
console.log(`before the first game: ${Math.round(size / 1000)} kB gzipped`);

const server = await serve({ gzip: true });

async function firstPaint(network) {
  const browser = await launch("chromium");
  const page = await browser.newPage();
  await page.setViewport(DESKTOP);
  await page.emulateNetworkConditions(network);
  const times = [];
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(server.url, { waitUntil: "domcontentloaded" });
    const shown = await page.waitForFunction(() => document.body.className === "playing" && performance.now());
    const words = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
    times.push(words, await shown.jsonValue());
    await page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 90_000 });
  }
  await browser.close();
  return times;
}

for (const name of ["Fast 4G", "Slow 4G"]) {
  const network = PredefinedNetworkConditions[name];
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await firstPaint(network));
  const [words, game, , again] = [0, 1, 2, 3].map((index) => Math.round(median(runs.map((times) => times[index]))));
  const bytesAlone = Math.round((size / network.download) * 1000 + 2 * network.latency);
  console.log(`${name}: words ${words} ms, game ${game} ms (${(game / bytesAlone).toFixed(2)} times its bytes alone), again ${again} ms`);
}

/** From each press to the first frame in which the canvas has changed under it. */
async function clickToPixel(page, places) {
  await page.evaluate(() => {
    const probe = new OffscreenCanvas(16, 16).getContext("2d", { willReadFrequently: true });
    const around = (x, y) => {
      probe.clearRect(0, 0, 16, 16);
      probe.drawImage(document.querySelector("canvas"), x - 8, y - 8, 16, 16, 0, 0, 16, 16);
      return probe.getImageData(0, 0, 16, 16).data.join();
    };
    window.measure = (x, y) => {
      const before = around(x, y);
      window.measured = new Promise((done) => {
        const watch = (press) =>
          requestAnimationFrame(() => (around(x, y) === before ? watch(press) : done(performance.now() - press.timeStamp)));
        addEventListener("mousedown", watch, { once: true });
      });
    };
  });
  const times = [];
  for (const { x, y } of places) {
    await page.evaluate((x, y) => window.measure(x, y), x, y);
    await page.mouse.click(x, y, { button: "right" });
    times.push(await page.evaluate(() => window.measured));
    await new Promise((later) => setTimeout(later, 100 + Math.random() * 17));
  }
  return median(times);
}

const browser = await launch("chromium");
const visit = await Visit.open(browser, `${server.url}#${stripes(30, 16)}`);
const [first, ...cells] = await visit.seesCells(480);
await visit.click(first);
const ours = await clickToPixel(visit.page, cells.slice(0, 100));
const bare = await browser.newPage();
await bare.setContent(`<body style="margin:0"><canvas width=640 height=480></canvas><script>
  oncontextmenu = () => false;
  onmousedown = (event) => document.querySelector("canvas").getContext("2d").fillRect(event.x - 4, event.y - 4, 8, 8);
</script>`);
const least = await clickToPixel(bare, cells.slice(0, 100));
console.log(`click to pixel: ${ours.toFixed(1)} ms, ${(ours / least).toFixed(2)} times a bare canvas (${least.toFixed(1)} ms)`);
await browser.close();
server.stop();
