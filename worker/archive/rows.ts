import { type Format, unpack, versionOf } from "../formats/index.ts";

/** A piece of a document that may be longer than a row. */
interface Part {
  format: number;
  json: string;
}

/** A row holds at most 2 MB, and a UTF-16 unit takes at most three bytes. */
const UNITS_PER_ROW = 500_000;

export function writeDocument(rows: SyncKvStorage, key: string, format: Format, json: string): void {
  for (let index = 0; index * UNITS_PER_ROW < json.length; index++) {
    const part: Part = {
      format: versionOf(format),
      json: json.slice(index * UNITS_PER_ROW, (index + 1) * UNITS_PER_ROW),
    };
    rows.put(`${key}/part-${String(index).padStart(4, "0")}`, part);
  }
}

/** Null if nothing was written. Looking writes nothing. */
export function readDocument<Document>(rows: SyncKvStorage, key: string, format: Format): Document | null {
  const parts = [...rows.list<Part>({ prefix: `${key}/part-` })].map(([, part]) => part);
  const [first] = parts;
  return first ? unpack<Document>(format, first.format, parts.map(({ json }) => json).join("")) : null;
}
