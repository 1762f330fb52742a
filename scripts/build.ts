import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import { type BuildOptions, build } from 'esbuild';
import { ALL_CARDS } from '../core/cards/card.ts';
import manifest from '../package.json' with { type: 'json' };
import { drawCard } from '../setup/card-pictures.ts';

await rm('dist', { recursive: true, force: true });

// The small packages that every game needs are devDependencies, and so built in: Node takes longer to find
// them than to run them.
const forNode = {
  bundle: true,
  external: Object.keys(manifest.dependencies),
  metafile: true,
  platform: 'node',
  target: 'node20',
} satisfies BuildOptions;

await build({ ...forNode, entryPoints: ['core/index.ts'], outfile: 'dist/index.js', format: 'esm' });

// One CommonJS file starts sooner than ES modules do, and still loads a subcommand's packages only on use.
const command = await build({
  ...forNode,
  entryPoints: ['bin/snapwar.ts'],
  outfile: 'dist/snapwar.cjs',
  format: 'cjs',
  // Parsing is most of a start. Names are kept, for stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  define: { 'import.meta.url': '__filename' },
});

await build({
  ...forNode,
  entryPoints: ['home/storage/sqlite/thread.ts'],
  outfile: 'dist/sqlite-thread.cjs',
  format: 'cjs',
  define: { 'import.meta.url': '__filename' },
});

const page = await build({
  entryPoints: ['index.html', 'main.ts', 'style.css'].map((name) => `playground/page/${name}`),
  outdir: 'dist/playground',
  bundle: true,
  minify: true,
  metafile: true,
  loader: { '.html': 'copy' },
  format: 'esm',
  target: 'es2023',
});

const inputs = Object.keys({ ...command.metafile.inputs, ...page.metafile.inputs });
// pnpm keeps a package under a second node_modules.
const builtIn = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
await writeFile(
  'dist/THIRD-PARTY-LICENSES.txt',
  (await Promise.all([...builtIn].map(licenseOf))).join('\n\n'),
);

await mkdir('dist/cards');
for (const card of ALL_CARDS) {
  const picture = new Resvg(drawCard(card), { font: { loadSystemFonts: false } }).render();
  await writeFile(`dist/cards/${card.code}.png`, picture.asPng());
}

async function licenseOf(folder: string): Promise<string> {
  const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? await readFile(`${folder}/${file}`, 'utf8') : ''}`;
}
