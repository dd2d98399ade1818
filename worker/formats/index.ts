import { matchFrom1, recordFrom1 } from "./from-1.ts";

/** Each migration turns the stored form of one format into the next. The list only ever grows at the end. */
export interface Format {
  first: number;
  migrations: readonly ((stored: never) => unknown)[];
}

/** The snapshot of a match. */
export const MATCH_FORMAT: Format = { first: 1, migrations: [matchFrom1] };
/** A finished game in the archive: what a spectator saw of it. */
export const RECORD_FORMAT: Format = { first: 1, migrations: [recordFrom1] };
/** A Battle report, as it was first read. */
export const REPORT_FORMAT: Format = { first: 2, migrations: [] };

export const versionOf = ({ first, migrations }: Format): number => first + migrations.length;

/** Reads what this or any earlier release stored. What a later one stored is left untouched, for when it returns. */
export function unpack<Current>(format: Format, version: number, json: string): Current {
  if (version > versionOf(format)) throw new Error(`Stored in format ${version}, newer than ${versionOf(format)}`);
  // Only this server writes its storage, so what it reads back is trusted rather than parsed.
  return format.migrations
    .slice(version - format.first)
    .reduce((stored, next) => next(stored as never), JSON.parse(json));
}
