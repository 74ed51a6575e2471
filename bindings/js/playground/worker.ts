/** Checks a large file off the page's thread, and reports as it goes where its records are. */
import { type Options, read } from "ludex";
import { wordsOf } from "./dom.js";
import { addToTally, type Tally } from "./problems.js";

export interface Request {
  readonly content: Blob;
  readonly notation: string | undefined;
  readonly options: Options;
}

export interface Report {
  readonly tally: Tally;
  /** These are of the records since the last report. */
  readonly offsets: number[];
  readonly lines: number[];
  /** The indexes of those with an error, and of valid ones with warnings. */
  readonly flagged: Record<"error" | "warning", number[]>;
  notation?: string;
  assumed?: string | null;
  done?: boolean;
  failure?: string;
}

/** In characters. */
const TEXT_BETWEEN_REPORTS = 1 << 21;

function newReport(tally: Tally): Report {
  return { tally, offsets: [], lines: [], flagged: { error: [], warning: [] } };
}

async function check({ content, notation, options }: Request): Promise<void> {
  const tally = { records: 0, invalid: 0, warnings: 0 };
  let report = newReport(tally);
  let unreported = 0;
  try {
    for await (const record of read(content, notation, { ...options, errors: "keep" })) {
      if (record.diagnostics.length) report.flagged[record.valid ? "warning" : "error"].push(tally.records);
      addToTally(tally, record);
      report.offsets.push(record.offset);
      report.lines.push(record.line);
      report.notation = record.notation;
      report.assumed ??= record.assumedEncoding;
      if ((unreported += record.text.length) < TEXT_BETWEEN_REPORTS) continue;
      postMessage(report);
      [report, unreported] = [newReport(tally), 0];
    }
    report.done = true;
  } catch (error) {
    report.failure = wordsOf(error);
  }
  postMessage(report);
}

export function serveChecks(): void {
  onmessage = (event: MessageEvent<Request>) => check(event.data);
}
