/** From a file's bytes to text. */
import { describe, read } from "ludex";

/** The largest file that the page takes, in bytes. */
const FILE_LIMIT = 1e9;

export function sizeInWords(bytes: number): string {
  const [unit, name] = bytes >= 1e9 ? [1e9, "GB"] : bytes >= 1e6 ? [1e6, "MB"] : [1e3, "kB"];
  return `${(bytes / unit).toLocaleString("en", { maximumFractionDigits: 1 })} ${name}`;
}

function tooLarge(size: string): Error {
  const limit = `this page takes ${sizeInWords(FILE_LIMIT)} at most`;
  return new Error(`it is ${size}, and ${limit}. The ludex command reads files of any size`);
}

async function collect(stream: ReadableStream<Uint8Array>): Promise<Blob> {
  const reader = stream.getReader();
  let whole = new Blob();
  for (let parts: BlobPart[] = []; ;) {
    const { done, value } = await reader.read();
    if (value) parts.push(value as BlobPart);
    // A browser can move a blob to the disk, but not the parts that wait for one.
    if (done || parts.length >= 256) [whole, parts] = [new Blob([whole, ...parts]), []];
    if (done) return whole;
    if (whole.size > FILE_LIMIT) throw tooLarge("larger when it is unpacked");
  }
}

/** The bytes in which the library counts offsets. Browsers can unpack gzip alone. */
export async function contentOf(file: File): Promise<Blob> {
  if (file.size > FILE_LIMIT) throw tooLarge(sizeInWords(file.size));
  const isPacked = /\.gz$/i.test(file.name);
  const content = isPacked ? await collect(file.stream().pipeThrough(new DecompressionStream("gzip"))) : file;
  const mark = new Uint8Array(await content.slice(0, 2).arrayBuffer()).join();
  const units = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  if (!units) return content;
  return collect(
    content.stream().pipeThrough(new TextDecoderStream(units)).pipeThrough(new TextEncoderStream()),
  );
}

export async function isUtf8(content: Blob): Promise<boolean> {
  try {
    const decoder = new TextDecoderStream("utf-8", { fatal: true });
    await content.stream().pipeThrough(decoder).pipeTo(new WritableStream());
    return true;
  } catch {
    return false;
  }
}

/** Records one after another, so that they read back as the same. */
export function joinRecords(texts: readonly string[], separator: string): string {
  return texts.map((text) => `${text}\n`).join(separator);
}

export interface Decoded {
  readonly text: string;
  /** The encoding that the library had to assume, if any. */
  readonly assumed: string | null;
  readonly isPlain: boolean;
}

/** Plain UTF-8 stays as it is. Anything else is put together from its records, which the library decodes. */
export async function decode(
  content: Blob,
  notation: string | undefined,
  encoding: string,
): Promise<Decoded> {
  if (!encoding && (await isUtf8(content)))
    return { text: await content.text(), assumed: null, isPlain: true };
  const texts = [];
  let separator = "";
  let assumed = null;
  for await (const record of read(content, notation, { encoding: encoding || undefined, errors: "keep" })) {
    separator ||= describe(record.notation).separator || (record.text.includes("\n") ? "\n" : "");
    assumed ??= record.assumedEncoding;
    texts.push(record.text);
  }
  return { text: joinRecords(texts, separator), assumed, isPlain: false };
}
