import { mkdir, rm, writeFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import { build } from 'esbuild';
import { ALL_CARDS } from '../core/cards/card.ts';
import { drawCard } from '../local/card-faces/drawing.ts';

await rm('dist', { recursive: true, force: true });

// Splitting keeps each subcommand's dependencies out of the others' start-up.
await build({
  entryPoints: { index: 'core/index.ts', snapwar: 'bin/snapwar.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  format: 'esm',
  platform: 'node',
  target: 'node20',
});

await build({
  entryPoints: ['index.html', 'main.ts', 'style.css'].map((name) => `local/playground/page/${name}`),
  outdir: 'dist/playground',
  bundle: true,
  minify: true,
  loader: { '.html': 'copy' },
  format: 'esm',
  target: 'es2023',
});

await mkdir('dist/cards');
for (const card of ALL_CARDS) {
  const picture = new Resvg(drawCard(card), { font: { loadSystemFonts: false } }).render();
  await writeFile(`dist/cards/${card.code}.png`, picture.asPng());
}
