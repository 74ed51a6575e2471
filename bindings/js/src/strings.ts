/** From the library's bytes and byte offsets to JavaScript's strings and indexes. */

const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The bytes 0x80 to 0x9F in CP1252. Some versions of Node decode them as Latin-1. */
const CP1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** The length of the UTF-8 character at that offset, or 1 for a stray byte. */
function characterLength(bytes: Uint8Array, offset: number): number {
  const lead = bytes[offset] ?? 0;
  if (lead < 0xc2 || lead > 0xf4) return 1;
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  for (let i = 1; i < length; i++, lowest = 0x80, highest = 0xbf) {
    const byte = bytes[offset + i] ?? 0;
    if (byte < lowest || byte > highest) return 1;
  }
  return length;
}

/** Reads bytes as the library does: UTF-8, with any stray byte as CP1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return strictDecoder.decode(bytes);
  } catch {
    let text = "";
    let start = 0;
    for (let offset = 0, length; offset < bytes.length; offset += length) {
      const byte = bytes[offset] ?? 0;
      length = characterLength(bytes, offset);
      if (length > 1 || byte < 0x80) continue;
      text += strictDecoder.decode(bytes.subarray(start, offset));
      text += CP1252[byte - 0x80] ?? String.fromCharCode(byte);
      start = offset + 1;
    }
    return text + strictDecoder.decode(bytes.subarray(start));
  }
}

interface Span {
  readonly offset: number;
  readonly length: number;
}

/** Turns byte offsets into indexes of the decoded text. It is quickest for offsets that are near each other. */
export class Indexer {
  readonly #bytes: Uint8Array;
  #offset = 0;
  #index = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  indexOf(offset: number): number {
    const target = Math.min(Math.max(offset, 0), this.#bytes.length);
    while (this.#offset > target) {
      const length =
        [4, 3, 2].find((each) => characterLength(this.#bytes, this.#offset - each) === each) ?? 1;
      this.#move(-1, length);
    }
    while (this.#offset < target) this.#move(1, characterLength(this.#bytes, this.#offset));
    return this.#index;
  }

  /** The same for a span. */
  spanOf({ offset, length }: Span): Span {
    const index = this.indexOf(offset);
    return { offset: index, length: this.indexOf(offset + length) - index };
  }

  #move(direction: number, length: number): void {
    this.#offset += direction * length;
    this.#index += direction * (length === 4 ? 2 : 1);
  }
}

/** Bytes in any of their usual wrappings, also those of another realm; or undefined for anything else. */
export function asBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}
