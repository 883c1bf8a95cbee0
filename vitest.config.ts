import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@vq/source", "node"] } },
  test: {
    include: ["**/test/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.ts", import.meta.url))],
    // Stages are pure, so test files can share one copy of the modules and the compiled kernels.
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
