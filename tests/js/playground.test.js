// The playground, as tools/playground serves it, in Chromium. LUDEX_SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import * as ludex from "ludex";
import { COMMAND, command, ROOT, tool } from "./support.js";

const GAMES = readFileSync(`${ROOT}/examples/games.pgn`, "utf8");
const BAD_GAME = '[White "Ash"]\r\n\r\n1. e4 e5 2. Nf5 *\r\n\r\n';
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
const skip = !executablePath && !process.env.LUDEX_NO_SKIPS;
if (skip) console.log("SKIPPED the playground's tests: they need chromium on the path, or in $CHROMIUM");

describe("the playground", { skip }, () => {
  let folder, server, address, browser;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "playground-"));
    const options = { env: { ...process.env, LUDEX: COMMAND }, stdio: ["ignore", "pipe", "inherit"] };
    server = spawn(`${ROOT}/tools/playground`, ["--port", "0", "--output", folder], options);
    const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(said);
    browser = await tool("playwright-core").chromium.launch({
      executablePath,
      args: ["--disable-gpu", "--disable-quic"],
    });
  });

  after(async () => {
    await browser?.close();
    server.kill();
    rmSync(folder, { recursive: true });
  });

  /** A test in a new page, which must raise no error and ask for nothing but itself. */
  function inPage(name, body, settings = {}) {
    test(name, async (context) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({
        viewport: { width: 1440, height: 820 },
        permissions,
        ...settings,
      });
      context.after(() => page.close());
      const faults = [];
      page.on("pageerror", (error) => faults.push(error));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on(
        "request",
        (request) =>
          /^(blob|data):/.test(request.url()) || request.url() === address || faults.push(request.url()),
      );
      await page.goto(address);
      await settled(page);
      await body(page);
      assert.deepEqual(faults, []);
    });
  }

  const settled = (page) => page.waitForSelector('body[aria-busy="false"]');
  const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
  const openTab = (page, name) => page.getByRole("tab", { name }).click();
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
  const openFile = (page, name, content) =>
    page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });

  async function enter(page, text) {
    await page.locator(".cm-content").press("Control+a");
    await page.keyboard.insertText(text);
    await page.waitForSelector('body[aria-busy="true"]', { timeout: 500 }).catch(() => {});
    await settled(page);
  }

  async function picture(page) {
    const source = await page.getAttribute("#view img", "src");
    return decodeURIComponent(source.slice(source.indexOf(",") + 1));
  }

  async function photograph(page, name) {
    if (process.env.LUDEX_SCREENSHOTS)
      await page.screenshot({ path: `${process.env.LUDEX_SCREENSHOTS}/${name}.png`, fullPage: true });
  }

  inPage("every notation has an example, its options and every view", async (page) => {
    for (const name of ludex.notations()) {
      const { example, options } = ludex.describe(name);
      await press(page, name);
      await settled(page);
      assert.match(await page.textContent("#status"), /^1 record, valid/, name);
      assert.equal(await page.locator("#options label").count(), options.length + 2);
      const views = await page.$$eval("#tabs button:not([hidden])", (tabs) =>
        Object.fromEntries(
          tabs.map((tab) => {
            tab.click();
            const view = document.getElementById("view");
            return [
              tab.textContent,
              view.querySelector("pre")?.textContent ?? view.querySelector("img")?.src ?? view.textContent,
            ];
          }),
        ),
      );
      assert.deepEqual(JSON.parse(views.Value), ludex.parse(example, name));
      if (name !== "gib") assert.equal(views.Convert.trimEnd(), ludex.format(example, name).trimEnd());
      assert.ok(views.Tree.startsWith(ludex.tree(example, name).kind));
      if (views.Explanation) assert.equal(views.Explanation, ludex.explain(example, name));
      assert.equal(await picture(page), command(["grammar", "-n", name, "--svg"]));
    }
    await photograph(page, "grammar");
  });

  inPage("the notation is detected or chosen, and options apply", async (page) => {
    await enter(page, "1-2-3,4-5");
    await shows(page, "#status", "1 record, valid");
    assert.equal(await page.textContent("#notation option"), "piles (detected)");
    await press(page, "Options");
    await page.getByLabel("puzzle").first().fill("rect:3x3");
    await settled(page);
    assert.equal(await picture(page), ludex.draw("1-2-3,4-5", "piles", { puzzle: "rect:3x3" }));
    await photograph(page, "options");
    await page.getByLabel("puzzle").first().fill("round");
    await shows(page, "#status.error", "puzzle");
    await page.selectOption("#notation", "pnn");
    await shows(page, "#status", "1 of 1 record invalid");
  });

  inPage("faults are marked as one types, with their hints", async (page) => {
    await enter(page, '[White "😀"] 1. e4 *\n\n[White "é"] 1. e4 e5 2. Nf3 *');
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(" Nf5");
    await shows(page, "#status", "1 of 2 records invalid");
    assert.equal(await page.textContent(".cm-lintRange-error"), "Nf5");
    await page.click("#problems .error button");
    await page.keyboard.type("Nf6");
    await shows(page, "#status", "2 records, valid");

    await press(page, "hand");
    await settled(page);
    await page.locator(".cm-content").press("End");
    await page.keyboard.type("\n2P");
    await shows(page, "#problems .hint", "the slash stays");
    await page.hover(".cm-lint-marker-error");
    await shows(page, ".cm-tooltip .hint", "the slash stays");
    await photograph(page, "error");
  });

  inPage("a game is stepped through by keyboard alone", async (page) => {
    const [first, second] = GAMES.split(/\n(?=\[Event)/);
    const tabTo = async (id) => {
      for (let i = 0; (await page.evaluate(() => document.activeElement.id)) !== id; i++) {
        assert.ok(i < 60, `Tab never reaches #${id}`);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("view");
    for (const key of ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    assert.equal(await picture(page), ludex.draw(first, "pgn", { at: 3 }));
    assert.equal(await page.textContent(".lit"), "Nf3");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    assert.equal(await picture(page), ludex.draw(second, "pgn"));
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await photograph(page, "playground");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#view pre", "Anderssen");
  });

  inPage("the moves of an annotated game of Go are lit", async (page) => {
    await enter(page, "(;SZ[9]PB[😀];B[ee]C[Centre]\n(;W[cc]TR[ee];B[gc];W[]C[A pass])\n(;W[gg];B[cc]))");
    for (const [key, lit] of [
      ["ArrowLeft", ";B[gc]"],
      ["ArrowLeft", "W[cc]"],
      ["End", "W[]"],
    ]) {
      await page.press("#view", key);
      assert.equal((await page.locator(".lit").allTextContents()).join(""), lit);
    }
    await page.locator(".cm-content").getByText("Centre").click();
    await shows(page, ".caption", "B[ee], half-move 1 of 4. Centre");
    await photograph(page, "go");
  });

  inPage("a node and its text light up together", async (page) => {
    await enter(page, '[White "😀"] 1. e4 {so} e5 *');
    await openTab(page, "Tree");
    await page.getByRole("treeitem").filter({ hasText: "comment" }).hover();
    assert.equal(await page.textContent(".lit"), "{so}");
    await page.getByRole("tree").press("ArrowDown");
    assert.equal(await page.textContent(".lit"), "e5");
    await page.locator(".cm-content").getByText("e4").click();
    await shows(page, '[role=treeitem][aria-selected="true"]', "e4");
    await photograph(page, "tree");
  });

  inPage("canonical text and every conversion can be copied and saved", async (page) => {
    await openTab(page, "Convert");
    for (const to of ["pgn", ...ludex.describe("pgn").conversions.map((each) => each.to)]) {
      await page.getByLabel("Convert to").selectOption(to);
      await press(page, "Copy");
      await shows(page, "#notice", "copied");
      assert.equal(
        (await clipboard(page)).trimEnd(),
        command(["convert", "-n", "pgn", "--to", to], GAMES).trimEnd(),
        to,
      );
    }
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
    assert.equal(readFileSync(await download.path(), "utf8"), await clipboard(page));
    await photograph(page, "convert");
  });

  inPage("a link keeps a short text, and a long one is refused", async (page) => {
    await enter(page, '[White "é & #%+"] 1. e4');
    await press(page, "Options");
    await page.getByLabel("strict").check();
    await press(page, "Copy link");
    await shows(page, "#notice", "copied");
    const link = await clipboard(page);
    await page.goto("about:blank");
    await page.goto(link);
    await shows(page, "#status", "1 of 1 record invalid, 1 warning");
    assert.equal(await page.textContent(".cm-content"), '[White "é & #%+"] 1. e4');
    await enter(page, GAMES.repeat(10));
    await press(page, "Copy link");
    await shows(page, "#notice", "too long");
  });

  inPage("small files are opened or dropped, packed or in other encodings", async (page) => {
    await openFile(page, "a.pgn.gz", gzipSync(GAMES + GAMES));
    await shows(page, "#status", "6 records, valid");
    await openFile(page, "b.txt", Buffer.from('\uFEFF[White "羽生"]\n\n1. e4 *', "utf16le"));
    await shows(page, ".cm-content", "羽生");
    await openFile(page, "c.pgn", Buffer.from('[White "\xD2\xE0\xEB\xFC"] *', "latin1"));
    await shows(page, ".cm-content", "Òàëü");
    await press(page, "Options");
    await page.getByLabel("encoding").fill("cp1251");
    await shows(page, ".cm-content", "Таль");
    await openFile(page, "d.pgn.zst", Buffer.from("28b52ffd0400", "hex"));
    await shows(page, "#notice", /d\.pgn\.zst: .*compressed with zstd/);

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["K\n+r\n"], "e.pnn"));
      return transfer;
    });
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await shows(page, "#status", "2 records, valid");
    assert.equal(await page.textContent("#notation option"), "pnn (detected)");
  });

  inPage("a file of 100 MB is checked in a worker, which can be cancelled", async (page) => {
    const path = join(folder, "large.pgn");
    const copies = Math.ceil(50e6 / GAMES.length);
    writeFileSync(path, `${`${GAMES}\n`.repeat(copies)}${BAD_GAME}`.repeat(2));
    // Cancelling at the first sign of progress cannot come too late.
    await page.evaluate(() => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector("progress")?.value) return;
        observer.disconnect();
        [...document.querySelectorAll("#file-check button")]
          .find((each) => each.textContent === "Cancel")
          .click();
      });
      observer.observe(document.getElementById("file-check"), { subtree: true, attributes: true });
    });
    const started = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
    await page.setInputFiles("#file", path);
    await shows(page, "#file-check", "Cancelled");
    await started;

    await page.setInputFiles("#file", path);
    await page.locator("#file-check", { hasText: "Checked" }).waitFor({ timeout: 300_000 });
    await shows(page, "#file-check", `2 of ${(6 * copies + 2).toLocaleString("en")} records invalid`);
    await page.locator("#file-check li button").nth(1).click();
    await shows(page, "#status", "1 of 1 record invalid");
    assert.equal(await page.evaluate(() => getSelection().toString()), "Nf5");
    await photograph(page, "file");

    truncateSync(path, 3e9);
    await page.setInputFiles("#file", path);
    await shows(page, "#notice", "large.pgn is 3 GB");
  });

  inPage("text from the input stays text", async (page) => {
    const markup = "<img id=planted src=x onerror=alert(1)></title><script>alert(1)</script>";
    await enter(page, `[White "${markup}"] 1. e4 {${markup}} *\n\n[White "${markup}"] 1. e5 *`);
    await page.keyboard.press("Control+Home");
    await shows(page, ".caption", markup);
    await shows(page, "#problems", "<img id=planted");
    assert.doesNotMatch(await picture(page), /<script|<img/);
    for (const name of ["Explanation", "Value", "Tree", "Convert"]) {
      await openTab(page, name);
      await shows(page, "#view", markup);
      assert.equal(await page.locator("#planted").count(), 0);
    }
  });

  const lightness = (page) =>
    page.evaluate(() => parseInt(getComputedStyle(document.body).backgroundColor.slice(4)));

  inPage(
    "it follows a dark system, and can be switched",
    async (page) => {
      assert.ok((await lightness(page)) < 60);
      await photograph(page, "dark");
      await page.click("#theme");
      assert.ok((await lightness(page)) > 200);
    },
    { colorScheme: "dark" },
  );

  inPage(
    "it fits a phone",
    async (page) => {
      await photograph(page, "phone");
      await press(page, "Options");
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      }
    },
    { viewport: { width: 360, height: 720 }, isMobile: true },
  );
});
