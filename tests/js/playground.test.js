// The playground, as tools/playground serves it, in Chromium. LUDEX_SCREENSHOTS names a folder for pictures of it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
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

  /** A picture's title is its position. */
  const position = (page) => page.textContent("#view svg title");
  const titleOf = (svg) => /<title>(.*)<\/title>/.exec(svg)[1];
  const textOf = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
  const says = async (page, text) => assert.equal(await textOf(page), text);
  const saved = async (page, name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return readFileSync(await download.path());
  };

  async function pick(page, ...names) {
    for (const name of names) await press(page, name);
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
      assert.equal(await page.locator("#options label").count(), options.length + 1);
      const views = await page.$$eval("#tabs button:not([hidden])", (tabs) =>
        Object.fromEntries(
          tabs.map((tab) => {
            tab.click();
            const view = document.getElementById("view");
            return [tab.textContent, view.querySelector("pre")?.textContent ?? view.textContent];
          }),
        ),
      );
      assert.deepEqual(JSON.parse(views.Value), ludex.parse(example, name));
      if (name !== "gib") assert.equal(views.Convert.trimEnd(), ludex.format(example, name).trimEnd());
      assert.ok(views.Tree.startsWith(ludex.tree(example, name).kind));
      if (views.Explanation) assert.equal(views.Explanation, ludex.explain(example, name));
      assert.equal(await page.textContent(".grammar title"), `The syntax of ${name}`);
    }
    await press(page, "pgn");
    await settled(page);
    const link = page.locator(".grammar a").nth(5);
    const rule = page.locator(`.grammar ${await link.getAttribute("href")}`);
    await link.click();
    const [shown, view] = [await rule.boundingBox(), await page.locator("#view").boundingBox()];
    assert.ok(shown.height >= 12 && shown.y >= view.y && shown.y < view.y + view.height);
    await photograph(page, "grammar");
    await pick(page, "piles");
    await openTab(page, "Picture");
    await page.waitForSelector("#view .drawing svg");
    await photograph(page, "piles");
  });

  inPage("the notation is detected or chosen, and options apply", async (page) => {
    await enter(page, "1-2-3,4-5");
    await shows(page, "#status", "1 record, valid");
    assert.equal(await page.textContent("#notation option"), "piles (detected)");
    await press(page, "Options");
    await page.getByLabel("puzzle").first().fill("rect:3x3");
    await settled(page);
    assert.equal(await page.locator("#view svg").count(), 1);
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
    assert.equal(await position(page), titleOf(ludex.draw(first, "pgn", { at: 3 })));
    assert.equal(await page.textContent(".lit"), "Nf3");
    await openTab(page, "Value");
    await openTab(page, "Picture");
    await shows(page, ".caption", "2. Nf3");
    await press(page, "Next record");
    await page.press("#view", "End");
    assert.equal(await position(page), titleOf(ludex.draw(second, "pgn")));
    await shows(page, ".players", /Anderssen.*Kieseritzky.*1-0/);
    await photograph(page, "playground");
  });

  inPage("a problem opens at its start, and each line has its own board and comment", async (page) => {
    await openFile(
      page,
      "a.sgf",
      "(;SZ[9]PB[😀]C[To live]AB[aa](;B[cc]TE[1];W[]C[Correct])(;B[gg];W[cc]C[Wrong]))",
    );
    await shows(page, ".moves", "To live");
    await shows(page, ".caption", "Start");
    assert.equal(await page.getByLabel("Comment").inputValue(), "To live");
    await page.locator(".variation button", { hasText: "W[cc]" }).click();
    assert.equal(await page.getByLabel("Comment").inputValue(), "Wrong");
    assert.equal(await page.textContent(".lit"), "W[cc]");
    assert.match(await position(page), /^S8\/9\/2s6\/9\/9\/9\/6S2/);
    await photograph(page, "go");
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.press("#view", key);
    await shows(page, ".caption", "1. B[cc]!");
    await page.locator(".cm-content").getByText("Correct").click();
    await shows(page, ".caption", "W[]");
  });

  inPage("every comment of a game is listed", async (page) => {
    await enter(page, "{One} 1. e4 {Two} ({Three} 1. d4 {Four}) e5 *");
    await shows(page, ".moves", /One.*e4.*Two.*Three.*d4.*Four.*1… e5/);
  });

  inPage("chess is played on the board, and the text follows", async (page) => {
    await enter(page, "1. e4 e5 *");
    await page.press("#view", "Home");
    await pick(page, "g1");
    assert.deepEqual(await page.$$eval(".target", (all) => all.map((each) => each.ariaLabel)), ["f3", "h3"]);
    await photograph(page, "play");
    await pick(page, "f3");
    await page.getByLabel("d7").dragTo(page.getByLabel("d5"));
    await page.getByLabel("Comment").pressSequentially("So far");
    await says(page, "1. e4 (1. Nf3 d5 {So far}) 1... e5 *");
    await pick(page, "Promote");
    await says(page, "1. Nf3 (1. e4 e5) 1... d5 {So far} *");
    await pick(page, "Back", "Remove");
    await says(page, "1. e4 e5 *");
    await pick(page, "Undo");
    await says(page, "1. Nf3 (1. e4 e5) 1... d5 {So far} *");
    await settled(page);
    await page.getByLabel("Move to play").fill("Ke3");
    await page.keyboard.press("Enter");
    await shows(page, "#notice", "cannot reach e3");

    await enter(page, '[FEN "7k/P7/8/8/8/8/8/K7 w - - 0 9"] [SetUp "1"] *');
    await page.getByLabel("a8").focus();
    for (const key of ["ArrowDown", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await pick(page, "a8=N");
    await shows(page, ".cm-content", "9. a8=N");
    await shows(page, ".caption", "9. a8=N, insufficient");
  });

  inPage("shogi has promotions and drops on a board of one size, and Go a pass", async (page) => {
    await pick(page, "kif");
    await settled(page);
    await pick(page, "New game of kif");
    await settled(page);
    const corner = await page.getByLabel("9a").boundingBox();
    await pick(page, "7g", "7f", "3c", "3d", "8h", "2b");
    await page.locator(".choices button", { hasText: /(?<!不)成|\+/ }).click();
    await pick(page, "3a", "2b", "B", "5e");
    assert.equal(
      ludex.convert(await textOf(page), "kif", "usi"),
      "position startpos moves 7g7f 3c3d 8h2b+ 3a2b B*5e",
    );
    assert.deepEqual(await page.getByLabel("9a").boundingBox(), corner);
    await photograph(page, "shogi");

    await enter(page, "position startpos moves 7g7f");
    await page.press("#view", "Home");
    await pick(page, "2g", "2f");
    await shows(page, "#notice", "variation");
    await says(page, "position startpos moves 7g7f");

    await enter(page, "(;SZ[13])");
    await pick(page, "A10", "pass");
    assert.match(await textOf(page), /;B\[ad\]\s*;W\[\]/);
  });

  inPage("a text outlasts a reload, an example, a file and a link", async (page) => {
    await enter(page, "1. d4 d5 *");
    await pick(page, "Back", "Copy link");
    await shows(page, "#notice", "copied");
    const link = await clipboard(page);
    await enter(page, "1. c4 *");
    await page.reload();
    await says(page, "1. c4 *");
    await pick(page, "fen", "pnn", "Earlier text");
    await says(page, "1. c4 *");
    await openFile(page, "a.pnn", "K");
    await shows(page, ".cm-content", "K");
    await page.reload();
    await pick(page, "Earlier text");
    await says(page, "1. c4 *");
    await page.goto(link);
    await shows(page, ".caption", "1. d4");
    await pick(page, "g8", "f6");
    await page.reload();
    await says(page, "1. d4 d5 (1... Nf6) *");
    await shows(page, ".caption", "1… Nf6");
    await page.goto(link.slice(0, -9));
    await shows(page, "#notice", "cut short");
    await says(page, "1. d4 d5 (1... Nf6) *");
  });

  inPage("nothing is copied or saved of an invalid record", async (page) => {
    await enter(page, "1. e4 Ke3 *");
    await openTab(page, "Convert");
    page.on("download", () => assert.fail("a file was saved"));
    for (const action of ["Copy", "Save"]) {
      await press(page, action);
      await shows(page, "#notice.bad", new RegExp(`nothing to ${action.toLowerCase()}.*cannot reach e3`));
    }
  });

  inPage("every fault of a text can be reached", async (page) => {
    await openFile(page, "a.pnn", "++K\n".repeat(700));
    await page.getByRole("button", { name: "Show more" }).click();
    assert.equal(await page.locator("#problems .error").count(), 700);
  });

  inPage("a node and its text light up together", async (page) => {
    await enter(page, '[White "😀"] 1. e4 {so} e5 *');
    await openTab(page, "Tree");
    await page.getByRole("treeitem").filter({ hasText: "comment" }).hover();
    assert.equal(await page.textContent(".lit"), "{so}");
    await page.getByRole("treeitem").filter({ hasText: "comment" }).click();
    await page.getByRole("treeitem").first().hover();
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
    await page.selectOption("#notation", "movetext");
    await shows(page, "#show-options", "Options (1)");
    await enter(page, GAMES.repeat(10));
    await press(page, "Copy link");
    await shows(page, "#notice", "copied");
    await enter(page, "");
    await page.goto(await clipboard(page));
    await shows(page, ".cm-content", "Morphy");
    await enter(page, randomBytes(4000).toString("hex"));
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
    await shows(page, "#file-bar", "Windows-1252 is assumed");
    await page.getByLabel("Encoding").fill("cp1251");
    await page.keyboard.press("Enter");
    await shows(page, ".cm-content", "Таль");
    await openFile(page, "c.pgn", Buffer.from('[White "R\xE9ti"] *', "latin1"));
    await shows(page, ".cm-content", "Réti");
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
        [...document.querySelectorAll("#file-bar button")]
          .find((each) => each.textContent === "Cancel")
          .click();
      });
      observer.observe(document.getElementById("file-bar"), { subtree: true, attributes: true });
    });
    const started = page.waitForEvent("worker").then((worker) => worker.waitForEvent("close"));
    await page.setInputFiles("#file", path);
    await shows(page, "#file-bar", "Cancelled");
    await started;

    await page.setInputFiles("#file", path);
    await page.locator("#file-bar", { hasText: "Checked" }).waitFor({ timeout: 300_000 });
    await shows(page, "#file-bar", `2 of ${(6 * copies + 2).toLocaleString("en")} records invalid`);
    await page.locator("#file-bar li button").nth(1).click();
    await shows(page, "#status", "1 of 1 record invalid");
    assert.equal(await page.evaluate(() => getSelection().toString()), "Nf5");

    truncateSync(path, 3e9);
    await page.setInputFiles("#file", path);
    await shows(page, "#notice", "large.pgn: it is 3 GB");
  });

  for (const encoding of ["utf8", "latin1"])
    inPage(
      `a large file in ${encoding} is mended record by record, and saved whole`,
      async (page) => {
        const good = `[White "Réti"]\r\n\r\n1. d4 {${"x".repeat(3000)}} *\r\n\r\n`;
        const text = `${(good + BAD_GAME).repeat(400)}[White "Last"] 1. c4`;
        await openFile(page, "a.pgn", Buffer.from(text, encoding));
        await shows(page, "#file-bar", "Checked. 400 of 801 records invalid");
        await shows(page, ".players", "Réti");
        await page.getByLabel("Page of the list").fill("8");
        await page.locator("#file-bar li button", { hasText: "game 800 " }).click();
        await shows(page, "#status", "1 of 1 record invalid");
        await page.keyboard.type("Nf3");
        await page.getByLabel("List", { exact: true }).selectOption("warning");
        await page.locator("#file-bar li button", { hasText: "without a result" }).click();
        await shows(page, ".cm-content", "Last");
        await pick(page, "Options", "Previous record of the file");
        await shows(page, ".cm-content", "2. Nf3");
        await page.getByLabel("strict").check();
        await shows(page, "#file-bar", "Checked. 401 of 801");
        assert.equal(await page.getByLabel("Record of the file", { exact: true }).inputValue(), "800");
        await photograph(page, "file");
        const [editor, card] = [
          await page.locator("#editor").boundingBox(),
          await page.getByLabel("Input").boundingBox(),
        ];
        assert.ok(editor.height >= 90 && editor.y + editor.height <= card.y + card.height);
        await pick(page, "fen", "Earlier text");
        await shows(page, "#file-bar", "Checked");
        const at = text.lastIndexOf("Nf5");
        const expected = `${text.slice(0, at)}Nf3${text.slice(at + 3)}`;
        const written = (await saved(page, "Save file")).toString();
        const essence = (whole) => (encoding === "utf8" ? whole : whole.split(/\s+/).join(" ").trim());
        assert.ok(essence(written) === essence(expected));
      },
      { viewport: { width: 1366, height: 650 } },
    );

  inPage("text from the input stays text", async (page) => {
    const markup = "<img id=planted src=x onerror=alert(1)></title><script>alert(1)</script>";
    await enter(page, `[White "${markup}"] 1. e4 {${markup}} *\n\n[White "${markup}"] 1. e5 *`);
    await page.keyboard.press("Control+Home");
    await shows(page, ".moves", markup);
    await shows(page, "#problems", "<img id=planted");
    assert.equal(await page.locator("#planted").count(), 0);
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
      await page.getByLabel("e2").tap();
      await page.getByLabel("e4").tap();
      await shows(page, ".caption", "1. e4");
      const board = await page.locator(".board").boundingBox();
      assert.ok(board.height <= 480 && board.width >= 300);
      await photograph(page, "phone");
      await press(page, "Options");
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      }
    },
    { viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true },
  );
});
