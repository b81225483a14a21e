import { fileURLToPath } from "node:url";
import core from "./packages/core/package.json" with { type: "json" };
import { bundledLicenses } from "./packages/release/scripts/licenses.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
// An install from a git URL has no workspace links, so core is found by its path.
const resolve = { alias: { "@gh-tools/core": path("packages/core/src/index.ts") } };
const packagesNamed = (names) => names.map((name) => new RegExp(`^${name}(/|$)`));

function bundle(name, { input = "src/main.ts", output, ...options }) {
  return {
    input: path(`packages/${name}/${input}`),
    platform: "node",
    resolve,
    ...options,
    output: { dir: path(`packages/${name}/dist`), cleanDir: true, ...output },
  };
}

/** Octokit builds a method for every route as it loads, in 7 ms. Core names routes, and calls none. */
const withoutRouteMethods = {
  name: "without-route-methods",
  load: {
    filter: { id: /plugin-rest-endpoint-methods.+generated.endpoints\.js$/ },
    handler: () => "export default {};",
  },
};

/** A program that carries all it needs. CommonJS starts several milliseconds sooner than ESM. */
function program(name) {
  return bundle(name, {
    plugins: [bundledLicenses(), withoutRouteMethods],
    output: {
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      minify: true,
      // Otherwise the first lazy import starts Node's ESM loader after all.
      dynamicImportInCjs: false,
    },
  });
}

/** What users install. */
const products = [
  bundle("core", {
    input: "src/index.ts",
    external: packagesNamed(Object.keys(core.dependencies)),
  }),
  program("mcp"),
  program("cli"),
  bundle("opencode", {
    plugins: [bundledLicenses()],
    output: { minify: true, codeSplitting: false },
  }),
];

const external = packagesNamed(["@modelcontextprotocol/sdk", "gpt-tokenizer"]);

const forDevelopers = [
  bundle("release", {}),
  bundle("sandbox", {}),
  bundle("demo", { external }),
  bundle("e2e", {
    input: "../core/src/testing/live/main.ts",
    output: { entryFileNames: "live.js" },
  }),
  // The benchmark times the library as it is built.
  bundle("bench", { external: [...external, "@gh-tools/core"], resolve: {} }),
];

export default process.env.ONLY === "products" ? products : [...products, ...forDevelopers];
