// The page's size, the time until it plays on a slow network, and click to pixel. An earlier release's files may be named
// on the command line, and are then measured in the same run.
import { PredefinedNetworkConditions } from "puppeteer-core";
import { serve } from "./server.js";
import { DESKTOP, Visit, backupOf, launch, stripes } from "./visit.js";

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const server = await serve({ gzip: true });
const servers = [server, ...(process.argv[2] ? [await serve({ gzip: true, site: process.argv[2] })] : [])];

/** Gives the kilobytes and the milliseconds until a first visit plays, and the milliseconds of a second visit. */
async function twoVisits({ url }, network) {
  const browser = await launch("chromium");
  const page = await browser.newPage();
  await page.setViewport(DESKTOP);
  await page.emulateNetworkConditions(network);
  const untilItPlays = async () => {
    await page.goto(url, { waitUntil: "domcontentloaded" });
    const shown = await page.waitForFunction(() => document.body.className === "playing" && performance.now(), { polling: "mutation" });
    return shown.jsonValue();
  };
  let [bytes, isCounting] = [0, true];
  await page.exposeFunction("stopCounting", () => (isCounting = false));
  await page.evaluateOnNewDocument(() => new MutationObserver(() => document.body?.className === "playing" && window.stopCounting()).observe(document, { attributes: true, subtree: true }));
  page.on("requestfinished", (request) => (bytes += isCounting ? Number(request.response().headers()["content-length"]) : 0));
  const first = await untilItPlays();
  await page.mouse.click(300, 200);
  await page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 120_000 });
  await page.goto("about:blank");
  const again = await untilItPlays();
  await browser.close();
  return [bytes / 1000, first, again];
}

for (const name of ["Fast 4G", "Slow 4G"]) {
  const runs = servers.map(() => []);
  for (let run = 0; run < 3; run++) {
    for (const [index, each] of servers.entries()) runs[index].push(await twoVisits(each, PredefinedNetworkConditions[name]));
  }
  const [ours, earlier] = runs.map((all) => [0, 1, 2].map((figure) => Math.round(median(all.map((run) => run[figure])))));
  const said = ["kB before it plays", "ms until it plays", "ms on a second visit"].map((what, figure) => {
    const beside = earlier ? ` (${(ours[figure] / earlier[figure]).toFixed(2)} of the earlier release's ${earlier[figure]})` : "";
    return `${ours[figure]} ${what}${beside}`;
  });
  console.log(`${name}: ${said.join(", ")}`);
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
  return times;
}

const browser = await launch("chromium");
const visit = await Visit.open(browser, `${server.url}#${stripes(30, 16)}`);
const [first, ...cells] = await visit.seesCells(480);
await visit.click(first);
const ours = median(await clickToPixel(visit.page, cells.slice(0, 100)));

const [chooser] = await Promise.all([visit.page.waitForFileChooser(), visit.choose("Records", "Import...", "Files...")]);
// The chooser has paused the game, and a click takes it up again.
await visit.sees("PAUSED");
await visit.click(first);
await visit.seesCells(479, 100);
await chooser.accept([backupOf(10_000)]);
const restoring = [];
const isRestoring = async () => !(await visit.look()).has("Details");
for (let next = 0; await isRestoring(); next += 5) restoring.push(...(await clickToPixel(visit.page, cells.slice(next % 400, (next % 400) + 5))));
console.log(`while 10,000 games are restored, ${restoring.length} clicks: ${median(restoring).toFixed(1)} ms at the median, ${Math.max(...restoring).toFixed(1)} ms at worst`);
const bare = await browser.newPage();
await bare.setContent(`<body style="margin:0"><canvas width=640 height=480></canvas><script>
  oncontextmenu = () => false;
  onmousedown = (event) => document.querySelector("canvas").getContext("2d").fillRect(event.x - 4, event.y - 4, 8, 8);
</script>`);
const least = median(await clickToPixel(bare, cells.slice(0, 100)));
console.log(`click to pixel: ${ours.toFixed(1)} ms, ${(ours / least).toFixed(2)} times a bare canvas (${least.toFixed(1)} ms)`);
await browser.close();
servers.forEach((each) => each.stop());
