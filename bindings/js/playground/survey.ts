/** What a worker has found out so far about a large file. */
import { byId } from "./dom.js";
import { type Tally, verdictOf } from "./problems.js";
import type { Report, Request } from "./worker.js";

let workerAddress: string | undefined;

function append(list: number[], more: readonly number[]): void {
  for (const number of more) list.push(number);
}

export class Survey {
  readonly offsets: number[] = [];
  readonly lines: number[] = [];
  readonly flagged: Report["flagged"] = { error: [], warning: [] };
  notation: string | undefined;
  assumed: string | null = null;
  isRunning = true;
  #tally: Tally | undefined;
  #state = "Checking…";
  readonly #size: number;
  readonly #worker: Worker;
  readonly #changed: () => void;

  constructor(request: Request, changed: () => void) {
    workerAddress ??= URL.createObjectURL(
      new Blob([byId("program").textContent], { type: "text/javascript" }),
    );
    this.#changed = changed;
    this.#size = request.content.size;
    this.#worker = new Worker(workerAddress);
    this.#worker.onmessage = (event: MessageEvent<Report>) => this.#update(event.data);
    this.#worker.onerror = () => this.stop("It could not be checked.");
    this.#worker.postMessage(request);
  }

  /** How many records are known with their ends. One more offset is known than that. */
  get count(): number {
    return Math.max(0, this.offsets.length - 1);
  }

  get summary(): string {
    return this.#tally?.records ? `${this.#state} ${verdictOf(this.#tally)}.` : this.#state;
  }

  /** The last record that starts at or before an offset. */
  indexAt(offset: number): number {
    let [low, high] = [0, this.count];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((this.offsets[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  stop(state: string): void {
    if (!this.isRunning) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    [this.#state, this.isRunning] = [state, false];
    this.#changed();
  }

  #update({ tally, offsets, lines, flagged, notation, assumed = null, done, failure }: Report): void {
    append(this.offsets, done ? [...offsets, this.#size] : offsets);
    append(this.lines, lines);
    append(this.flagged.error, flagged.error);
    append(this.flagged.warning, flagged.warning);
    this.#tally = tally;
    this.notation ??= notation;
    this.assumed ??= assumed;
    if (failure !== undefined) this.stop(`It could not be read: ${failure}.`);
    else if (done) this.stop(tally.records ? "Checked." : "It holds no records.");
    else this.#changed();
  }
}
