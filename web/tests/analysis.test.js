// The analysis board on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, eventually, firstVisit } from "./visit.js";

test("a position from a link is painted on by finger, and is still there after a reload", async (context) => {
  const visit = await firstVisit(context, "chromium", { viewport: PHONE, link: "#position1-4x2-beyond-top-HHHHHHHH" });
  await visit.click(await visit.until("the key", (picture) => picture.findAll("Cells")[1]));
  await visit.sees("Clear");
  // The last two are the keys for a flag and for a covered cell.
  const [from, , , to] = (await visit.look()).covered().slice(-6, -2);
  await visit.touch("touchStart", from);
  await visit.touch("touchMove", to);
  await visit.touch("touchEnd");
  await visit.sees("2 safe cells");
  await eventually("no link", () => !visit.page.url().includes("#"));
  await visit.choose("Undo");
  await visit.sees("Choose a size");
  await visit.choose("Redo");
  await visit.sees("2 safe cells");
  await visit.reload();
  await visit.sees("2 safe cells");
  await visit.sees("a piece of a larger board");
  assert.deepEqual(visit.errors, []);
});
