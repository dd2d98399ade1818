import fc from "fast-check";
import * as v from "valibot";
import { type Command, CommandSchema } from "../shared/commands.ts";

type Schema = {
  type: string;
  entries: Record<string, Schema>;
  options: unknown[];
  literal: unknown;
  wrapped: Schema;
  item: Schema;
  items: Schema[];
};

/** Values of a schema's shape, so that a new command is fuzzed without being listed here. */
function shapedLike(schema: Schema): fc.Arbitrary<unknown> {
  const entries = () => Object.entries(schema.entries).map(([field, entry]) => [field, shapedLike(entry)]);
  const shapes: Record<string, () => fc.Arbitrary<unknown>> = {
    object: () => fc.record(Object.fromEntries(entries())).map((value) => JSON.parse(JSON.stringify(value))),
    variant: () => fc.oneof(...(schema.options as Schema[]).map(shapedLike)),
    picklist: () => fc.constantFrom(...schema.options),
    literal: () => fc.constant(schema.literal),
    optional: () => fc.option(shapedLike(schema.wrapped), { nil: undefined, freq: 2 }),
    nullable: () => fc.option(shapedLike(schema.wrapped)),
    array: () => fc.array(shapedLike(schema.item), { maxLength: 3 }),
    strict_tuple: () => fc.tuple(...schema.items.map(shapedLike)),
    boolean: () => fc.boolean(),
    number: () => fc.oneof(fc.nat(8), fc.nat(8), fc.nat(20), fc.maxSafeNat()),
    union: () => shapes.variant!(),
    string: () => fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("Ann", "0".repeat(32), "AAAAAAA")),
  };
  return shapes[schema.type]!();
}

/** Commands that are well formed, and mostly make no sense. */
export const anyCommand = shapedLike(CommandSchema as unknown as Schema).filter((command): command is Command =>
  v.is(CommandSchema, command),
);

/** A value with one part of it, at any depth, replaced by anything. */
export function mangled(value: unknown): fc.Arbitrary<unknown> {
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, -1, 1.5, 1e308, "__proto__"));
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return anything;
  return fc
    .constantFrom(...Object.entries(value))
    .chain(([field, part]) =>
      fc.oneof(anything, mangled(part), mangled(part)).map((other) => ({ ...value, [field]: other })),
    );
}
