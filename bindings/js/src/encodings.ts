/** TextDecoder as the library's hook for other encodings. */

/** The library uses iconv's names. These are the ones that the Encoding Standard spells otherwise. */
const LABELS = new Map([
  ["cp932", "shift_jis"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
  ["cp874", "windows-874"],
]);

const decoders: TextDecoder[] = [];

/** A number for the encoding, from 1; or 0 if there is none of that name. */
export function openEncoding(name: string): number {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(LABELS.get(name.toLowerCase()) ?? name, { ignoreBOM: true });
  } catch {
    return 0;
  }
  return decoders.findIndex((known) => known.encoding === decoder.encoding) + 1 || decoders.push(decoder);
}

/** The bytes as text, with U+FFFD for those that are no character. */
export function decodeText(encoding: number, bytes: Uint8Array): string {
  const decoder = decoders[encoding - 1];
  const text = decoder?.decode(bytes) ?? "";
  // Node's EUC-KR lacks the syllables that CP949 adds, and gives a control for their first byte.
  return decoder?.encoding === "euc-kr" ? text.replace(/[\x80-\x9F]/g, "\uFFFD") : text;
}
