// What only a language other than English needs. The build puts it in with that language's remarks.
export { word } from "./remarks.ts";
export { suggest } from "./suggestions.ts";
