import type { Rolldown } from "vite";

/**
 * The files that the browser's code is cut into. Each takes the modules that it matches and whatever they import,
 * unless one above it has, so imports between files only go up this list. A few large files compress far better than
 * the many small ones that each `import()` would make.
 */
const CHUNKS = {
  village: /web\/src\/(village\/(?!report\/|narrator\/|interpreter\/)|pages\/match|sound\/stage)/,
  grammar: /shared\/claims\/hear/,
  interpreter: /web\/src\/village\/interpreter\//,
  report: /web\/src\/(village|pages)\/report\//,
  narrator: /web\/src\/(village\/narrator|pages\/table)\//,
  "one-night": /web\/src\/games\/one-night\/(Screen|Rules|Options|report\/Report)\.tsx/,
  classic: /web\/src\/games\/classic\/(Screen|Rules|Options)\.tsx/,
};

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: "setup", tags: ["$initial"] },
    ...Object.entries(CHUNKS).map(([name, paths]) => ({
      name,
      test: (id: string) => paths.test(id.replaceAll("\\", "/")),
    })),
  ],
};
