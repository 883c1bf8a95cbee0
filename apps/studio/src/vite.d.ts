/** The address of a module that Vite has bundled on its own. */
declare module "*?worker&url" {
  const url: string;
  export default url;
}
