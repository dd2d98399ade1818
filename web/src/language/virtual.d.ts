declare module "virtual:catalogs" {
  const catalogs: Record<import("./languages.ts").Language, () => Promise<{ default: import("./catalog.ts").Catalog }>>;
  export default catalogs;
}
