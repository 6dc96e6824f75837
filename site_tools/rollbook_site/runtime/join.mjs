// Joins each of a page's programs into one file, with esbuild. scripts.py sends the job as JSON.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, sep } from "node:path";

const { esbuild, web, programs, out } = JSON.parse(readFileSync(0, "utf8"));
const { build } = createRequire(import.meta.url)(esbuild);
const address = (program, file) => `./${relative(join(web, program, ".."), file).replaceAll(sep, "/")}`;

const keepPlaces = (program) => ({
  name: "keep-places",
  setup({ onLoad, onResolve }) {
    // One program that imports another shares it, state and all.
    onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      const file = join(resolveDir, path);
      const isShared = kind !== "entry-point" && programs.some((other) => join(web, other) === file);
      return isShared ? { path: address(program, file), external: true } : undefined;
    });
    // A module still finds the files that stood beside it.
    onLoad({ filter: /\.m?js$/ }, ({ path }) => {
      const own = `new URL(${JSON.stringify(address(program, path))}, import.meta.url).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", own) };
    });
  },
});

for (const program of programs) {
  await build({
    entryPoints: [join(web, program)],
    outfile: join(out, program),
    bundle: true,
    format: "esm",
    // Names stay, so that an error's trace can be read.
    minifyWhitespace: true,
    plugins: [keepPlaces(program)],
  });
}
