/** The page and its worker run this one script, so that the library is in the page only once. */
import { Page } from "./page.js";
import { serveChecks } from "./worker.js";

if (typeof document === "undefined") serveChecks();
else new Page().start();
