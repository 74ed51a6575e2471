/** A short text and the view of it in the fragment of a link, which no server sees. */
import type { Values } from "./options.js";
import type { Work } from "./work.js";

/** Longer links break in mail and chat. */
const LONGEST_LINK = 2000;

function putValues(fields: URLSearchParams, prefix: string, values: Values = {}): void {
  for (const [name, value] of Object.entries(values)) fields.set(prefix + name, String(value));
}

function valuesIn(fields: URLSearchParams, prefix: string): Values {
  const own = [...fields].filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value]));
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): Promise<string> {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).text();
}

/** Undefined if the text is too long. The length comes first, so that a link which is cut short shows it. */
export async function linkTo({
  text,
  notation,
  options,
  cursor,
  place = {},
}: Work): Promise<string | undefined> {
  const fields = new URLSearchParams({ length: String(text.length), notation, view: place.view ?? "" });
  // Most steps go to the first child, so only the others are listed.
  const turns = place.path?.flatMap((child, step) => (child ? [`${step}_${child}`] : []));
  if (turns) fields.set("path", [place.path?.length, ...turns].join("-"));
  if (place.row !== undefined) fields.set("row", String(place.row));
  if (place.target) fields.set("to", place.target);
  if (cursor) fields.set("cursor", String(cursor));
  putValues(fields, "option.", options);
  putValues(fields, "to.", place.targetOptions);
  const start = `${location.href.split("#")[0] ?? ""}#${fields.toString()}`;
  // Mail and chat leave a sign at the end out of a link, so the text never comes last.
  const plain = `${start}&${new URLSearchParams({ text }).toString()}&end`;
  const link = plain.length <= LONGEST_LINK ? plain : `${start}&gzip=${await pack(text)}&end`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

function readPath(written: string, longest: number): number[] {
  const [length, ...turns] = written.split("-");
  const children = new Map(turns.map((turn) => turn.split("_").map(Number) as [number, number]));
  return Array.from({ length: Math.min(Number(length), longest) }, (_, step) => children.get(step) ?? 0);
}

/** Undefined if the fragment is no link of this page's. It throws if the link is damaged. */
export async function readLink(fragment: string): Promise<Work | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("text") && !fields.has("length")) return undefined;
  const text = fields.get("text") ?? (await unpack(fields.get("gzip") ?? ""));
  if (Number(fields.get("length") ?? text.length) !== text.length) throw new Error("the text is cut short");
  const [path, row] = [fields.get("path"), fields.get("row")];
  return {
    text,
    notation: fields.get("notation") ?? "",
    options: valuesIn(fields, "option."),
    cursor: Number(fields.get("cursor")) || 0,
    place: {
      view: fields.get("view") ?? "",
      path: path === null ? undefined : readPath(path, text.length),
      row: row === null ? undefined : Number(row),
      target: fields.get("to") ?? "",
      targetOptions: valuesIn(fields, "to."),
    },
  };
}
