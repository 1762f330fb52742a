import { rm } from 'node:fs/promises';
import { build } from 'esbuild';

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
