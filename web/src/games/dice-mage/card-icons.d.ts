/** Each icon's outlines, by name. `vite.config.ts` builds it. */
declare module "virtual:card-icons" {
  const icons: Record<string, string[]>;
  export default icons;
}
