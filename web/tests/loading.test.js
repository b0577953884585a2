// The game plays before the store and the jobs have arrived, and nothing is lost meanwhile.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Visit, eventually, firstVisit, say, stripes } from "./visit.js";

/** A first visit may fetch this many bytes, gzipped, before it plays. */
const LIMIT = 700_000;
const link = `#${stripes(10, 10)}`;
const isLate = (name) => /saolei-workers|store\.js|work\.js/.test(name);

for (const name of ["chromium", "firefox"]) {
  test(`${name}: a first visit plays within the limit, and what must wait for the rest says so and then happens`, async (context) => {
    let letThrough;
    const gate = new Promise((open) => (letThrough = () => open(true)));
    const visit = await firstVisit(context, name, { link, gzip: true, hold: (file) => !isLate(file) || gate });
    const cells = await visit.seesCells(100);
    await visit.click(cells[0]);
    await visit.click(cells[10], "right");
    await visit.seesCells(99, 1);
    const fetched = visit.server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
    assert.ok(fetched <= LIMIT, `${fetched} bytes: ${JSON.stringify(visit.server.sent)}`);

    await visit.choose("Coach", "Hint");
    await visit.sees(say("StillLoading"));
    letThrough();
    await visit.choose("Close", "Records", "History", say("ShownPlayed"), say("ShownWon"), say("ShownLost"));
    await visit.sees("Continue");
    await visit.reload();
    await visit.seesCells(99, 1);
  });
}

for (const [what, isRefused] of [["its code", (file) => file.endsWith("workers_bg.wasm")], ["a script", (file) => file.endsWith("store.js")]]) {
  test(`if ${what} fails to arrive, the status line says so until it has been fetched again`, async (context) => {
    let isDown = true;
    const visit = await firstVisit(context, "chromium", { link, hold: (file) => !(isDown && isRefused(file)) });
    await visit.click((await visit.seesCells(100))[0]);
    await visit.sees(say("NotSavingYet"));
    isDown = false;
    await visit.sees(say("AnyKeyQuits"));
    await eventually("the offline copy", () => visit.page.evaluate(() => navigator.serviceWorker.controller !== null));
    await visit.reload();
    await visit.seesCells(99);
  });
}

test("a returning player waits for their own game, and never sees a fresh board", async (context) => {
  let gate = true;
  // With no offline copy, the second visit has to fetch both parts again.
  const first = await firstVisit(context, "chromium", { link, hold: (file) => file !== "offline.js" && (!isLate(file) || gate) });
  await first.click((await first.seesCells(100))[0]);
  await first.choose("Records", "History");
  await first.sees(say("ShownPlayed"));
  await first.page.close();

  let letThrough;
  gate = new Promise((open) => (letThrough = () => open(true)));
  const page = await first.browser.newPage();
  await page.setCacheEnabled(false);
  await page.setViewport({ width: 640, height: 480, deviceScaleFactor: 1 });
  await page.goto(first.server.url);
  await sleep(2000);
  assert.equal(await page.evaluate(() => document.body.className), "loading");
  letThrough();
  await Object.assign(new Visit(), { browser: first.browser, page, errors: [] }).seesCells(99);
});
