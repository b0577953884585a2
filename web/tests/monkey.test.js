// A monkey on the page: fingers anywhere, every menu, and mangled files.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { top } from "./server.js";
import { DESKTOP, PHONE, Visit, command, eventually, firstVisit, folder, launch, stripes } from "./visit.js";

/** The same numbers on every run. */
function dice(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/** The name and the bytes of a file of each kind that the page takes. */
function samples() {
  const home = folder();
  copyFileSync(top("tests/stores/v2.db"), join(home, "saolei.db"));
  const converted = ["evf", "rawvf", "mbf", "txt", "mine", "png"].map((extension) => join(home, `game.${extension}`));
  for (const path of converted) command(home, "convert", "2", path);
  return [...converted, top("tests/stores/v1.db")].map((path) => [path.split("/").at(-1), readFileSync(path)]);
}

async function dropMangled(visit, [name, whole], below) {
  const [path, bytes] = [join(folder(), name), Buffer.from(whole)];
  for (let changes = below(3); changes > 0; changes--) bytes[below(bytes.length)] = below(256);
  writeFileSync(path, below(6) ? bytes : bytes.subarray(0, below(bytes.length)));
  await visit.drop(path);
}

for (const [name, viewport, language] of [["a phone", PHONE, "zh"], ["a desktop", DESKTOP, "en"]]) {
  test(`a monkey on ${name} breaks nothing, and nor does killing its browser`, async (context) => {
    const [below, files, profile] = [dice(viewport.width), samples(), folder()];
    const visit = await firstVisit(context, "chromium", { viewport, language, profile });
    visit.page.on("filechooser", (chooser) => chooser.cancel());
    const anywhere = () => ({ x: below(viewport.width), y: below(viewport.height) });
    for (let step = 0; step < 300; step++) {
      const deed = below(10);
      if (deed < 3) {
        const x = below(viewport.hasTouch ? 336 : 390);
        await visit.click({ x, y: 8 });
        await visit.click({ x: x + 10, y: 30 + below(viewport.hasTouch ? 520 : 200) });
      } else if (deed === 3) {
        await dropMangled(visit, files[below(files.length)], below);
      } else if (deed === 4 && viewport.hasTouch) {
        await visit.touch("touchStart", anywhere(), anywhere());
        await visit.touch("touchMove", anywhere(), anywhere());
        await visit.touch("touchEnd");
      } else {
        await visit.click(anywhere(), below(4) ? "left" : "right");
      }
      await sleep(10);
    }
    assert.deepEqual([await visit.page.evaluate(() => document.body.className), visit.errors], ["playing", []]);

    process.kill(-visit.browser.process().pid, "SIGKILL");
    await eventually("its end", () => visit.browser.process().signalCode);
    const browser = await launch("chromium", { profile });
    context.after(() => browser.close());
    const page = await browser.newPage();
    const again = Object.assign(new Visit(), { browser, page, errors: [] });
    await page.setViewport(DESKTOP);
    await page.goto(`${visit.server.url}#${stripes(10, 10)}`);
    await page.waitForSelector("body.playing");
    // The monkey may have chosen any theme, so it is the address that shows that a game has begun.
    await eventually("a first move", async () => {
      await again.click({ x: 200, y: 100 });
      return !page.url().includes("#");
    });
  });
}
