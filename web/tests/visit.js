// A real browser on the page, driven by what is on its screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Picture } from "./picture.js";
import { serve, top } from "./server.js";

export const DESKTOP = { width: 640, height: 480, deviceScaleFactor: 1 };
/** Upright, less the browser's own bars. */
export const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const SIDEWAYS = { ...PHONE, width: 844, height: 340, isLandscape: true };

/** The code of a board on which every other row is mines, so that each click on the rest opens one cell. */
export function stripes(width, height) {
  const bits = Array.from({ length: height }, (_, y) => String(y % 2).repeat(width)).join("");
  return `${width}x${height}:u${bits.match(/.{1,4}/g).map((four) => parseInt(four.padEnd(4, "0"), 2).toString(16)).join("")}`;
}

/** A message of one plain line, from the catalogue. */
export function say(name, language = "en") {
  return readFileSync(top(`assets/text/${language}.ftl`), "utf8").match(new RegExp(`^${name} = ([^{\\n]*)`, "m"))[1].trim();
}

const scratch = mkdtempSync(join(tmpdir(), "saolei-"));
// Later than the browsers' end, which may still write there.
process.once("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export function folder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** Runs the `saolei` program with its data in `home`. */
export function command(home, ...words) {
  return execFileSync(top("target/debug/saolei"), words, { env: { SAOLEI_HOME: home, LANG: "C" }, encoding: "utf8" });
}

/** A backup with so many lost games, each of which took another time. */
export function backupOf(games) {
  const [replays, home] = [folder(), folder()];
  for (let game = 1; game <= games; game++) {
    const clicks = `0 lc (1 1)\n0 lr (1 1)\n${game} lc (20 1)\n${game} lr (20 1)\n`;
    writeFileSync(join(replays, `${game}.rawvf`), `Width: 5\nHeight: 1\nBoard:\n0*00*\n${clicks}`);
  }
  command(home, "import", replays);
  command(home, "backup", join(home, "all.db"));
  return join(home, "all.db");
}

export async function launch(name, { profile = folder(), downloads = folder(), language = "en", args = [] } = {}) {
  const program = execFileSync("which", [name === "firefox" ? "firefox-esr" : "chromium"], { encoding: "utf8" }).trim();
  const shared = { executablePath: program, userDataDir: profile };
  const browser = await puppeteer.launch(
    name === "firefox"
      ? {
          ...shared,
          browser: "firefox",
          extraPrefsFirefox: {
            "intl.accept_languages": language,
            "browser.download.folderList": 2,
            "browser.download.dir": downloads,
            "browser.download.alwaysOpenPanel": false,
          },
        }
      : {
          ...shared,
          downloadBehavior: { policy: "allow", downloadPath: downloads },
          args: ["--disable-gpu", `--accept-lang=${language}`, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...args],
        },
  );
  return Object.assign(browser, { downloads });
}

/** A server, a browser with a new profile, and a first visit. All end with the test. */
export async function firstVisit(context, name, { viewport = DESKTOP, link = "", site, hold, gzip, ...options } = {}) {
  const [server, browser] = await Promise.all([serve({ site, hold, gzip }), launch(name, options)]);
  context.after(() => browser.close().finally(server.stop));
  return Object.assign(await Visit.open(browser, server.url + link, viewport), { server });
}

export async function eventually(what, look) {
  for (const end = Date.now() + 30_000; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

export class Visit {
  static async open(browser, url, viewport = DESKTOP) {
    const visit = Object.assign(new Visit(), { browser, page: await browser.newPage(), errors: [] });
    visit.page.on("pageerror", (error) => visit.errors.push(error.message));
    visit.page.on("console", (line) => line.type() === "error" && visit.errors.push(line.text()));
    await visit.page.setViewport(viewport);
    await visit.page.goto(url);
    await visit.started();
    return visit;
  }

  async started() {
    await this.page.waitForSelector("body.playing");
    await this.until("a picture", (picture) => picture.pixels.includes(0xaaaaaa));
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async look() {
    // Firefox refuses to hurry.
    const optimizeForSpeed = this.browser.protocol === "cdp" || undefined;
    this.latest = await this.page.screenshot({ optimizeForSpeed, captureBeyondViewport: false });
    return new Picture(this.latest, this.page.viewport().deviceScaleFactor);
  }

  async until(what, find) {
    try {
      return await eventually(what, async () => find(await this.look()));
    } catch (error) {
      const picture = `target/web-build/failed-${what.replace(/\W+/g, "-")}.png`;
      if (this.latest) writeFileSync(top(picture), this.latest);
      throw new Error(`${error.message}; see ${picture} ${this.errors.join("\n")}`, { cause: error });
    }
  }

  /** Gives the lowest place where it stands. */
  sees(text) {
    return this.until(text, (picture) => picture.findAll(text).at(-1));
  }

  /** Gives the covered cells, once there are so many. */
  seesCells(covered, flags = 0) {
    return this.until(`${covered} covered cells and ${flags} flags`, (picture) => {
      const cells = picture.covered();
      return cells.length === covered && cells.filter((cell) => cell.isFlagged).length === flags && cells;
    });
  }

  async click({ x, y }, button = "left") {
    if (!this.page.viewport().hasTouch) return this.page.mouse.click(x, y, { button });
    // Sent together, so that a busy machine cannot make a long press of it.
    this.session ??= await this.page.createCDPSession();
    await Promise.all([this.touch("touchStart", { x, y }), this.touch("touchEnd")]);
  }

  async choose(...labels) {
    for (const label of labels) {
      const place = await this.sees(label);
      // The game would take a press so soon on the same spot for the second half of a double tap.
      if (this.chosen && Math.hypot(place.x - this.chosen.x, place.y - this.chosen.y) < 30) await sleep(450);
      await this.click((this.chosen = place));
    }
  }

  async touch(type, ...points) {
    this.session ??= await this.page.createCDPSession();
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async drop(...files) {
    this.session ??= await this.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await this.session.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** The path of a file that has been saved. */
  async download(extension) {
    const { downloads } = this.browser;
    const isDone = (name) => name.endsWith(extension) && readFileSync(join(downloads, name)).length > 0;
    return join(downloads, await eventually(extension, () => readdirSync(downloads).find(isDone)));
  }
}
