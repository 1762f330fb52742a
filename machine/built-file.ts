import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The path of a file in dist/, which is the same whether this code runs from source or from a bundle. */
export function builtFile(name: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('snapwar/package.json')), 'dist', name);
}
