/**
 * For each place in the views that a release sent, the JSON types of each field, as in "null|number". A place is a path,
 * with the kind of each object on it. page-1.json was recorded from 120 games on the last release of protocol 1.
 */
type Shapes = Record<string, Record<string, string>>;

const withoutKind = (place: string) => place.replace(/\([\w-]+\)$/, "");

const typeOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** Every object within a value, with its place. */
export function* objectsIn(value: unknown, path: string): Generator<[place: string, types: Record<string, string>]> {
  if (Array.isArray(value)) for (const item of value) yield* objectsIn(item, path);
  else if (value instanceof Object) {
    const fields = Object.entries(value);
    const kind = fields.find(([name]) => name === "kind" || name === "type" || name === "mode")?.[1];
    const place = kind ? `${path}(${kind})` : path;
    yield [place, Object.fromEntries(fields.map(([name, field]) => [name, typeOf(field)]))];
    for (const [name, field] of fields) yield* objectsIn(field, `${place}.${name}`);
  }
}

/** What in these views a page would never have been sent by its own release. It does not read fields that are new. */
export function surprisesIn(views: object, known: Shapes) {
  const objects = Object.entries(views).flatMap(([part, view]) => [...objectsIn(view, part)]);
  return objects.flatMap(([place, types]) => {
    const fields = known[place];
    if (fields) {
      return Object.entries(fields).flatMap(([name, allowed]) => {
        const type = types[name] ?? "undefined";
        return allowed.split("|").includes(type) ? [] : `${place}.${name} is ${type}`;
      });
    }
    const hasSiblings = Object.keys(known).some((other) => withoutKind(other) === withoutKind(place));
    return hasSiblings ? `${place} is a new kind` : [];
  });
}
