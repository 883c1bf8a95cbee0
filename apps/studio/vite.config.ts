import { defaultClientConditions, defineConfig } from "vite";
import { licences } from "./licences.ts";

/** These hold LGPL code. The browser decodes Ogg itself, so they are never loaded. */
const external = ["@audio/decode-opus", "@audio/decode-vorbis"];

const { gather, write } = licences();

export default defineConfig({
  // Any folder of any host will do.
  base: "./",
  plugins: [gather(), write],
  resolve: { conditions: ["@vq/source", ...defaultClientConditions] },
  build: {
    assetsDir: "",
    assetsInlineLimit: 0,
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { external },
  },
  worker: { format: "es", plugins: () => [gather()], rolldownOptions: { external } },
});
