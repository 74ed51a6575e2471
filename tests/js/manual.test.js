// The examples of the manual's page run, and a comment after one is its value.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "./support.js";

for (const name of ["javascript", "playing"])
  test(`the examples give what ${name}.md says`, async () => {
    const page = readFileSync(`${ROOT}/docs/${name}.md`, "utf8");
    const program = [...page.matchAll(/```js\n(.*?)```/gs)]
      .map(([, block]) => block.replace(/^(.*); \/\/ (.*)$/gm, "pairs.push([$1, $2]);"))
      .join("")
      .replace('"ludex"', JSON.stringify(import.meta.resolve("ludex")));
    process.chdir(ROOT);
    const { pairs } = await import(
      `data:text/javascript,${encodeURIComponent(`export const pairs = [];${program}`)}`
    );
    assert.equal(pairs.length, page.match(/; \/\/ /g).length);
    for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
  });
