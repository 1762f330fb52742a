import { fileURLToPath } from 'node:url';
import type { BuildOptions } from 'esbuild';

/** Each is `lambda/<name>.ts`. Lambda shares out CPU by memory: docs/performance.md gives what each size costs. */
export const MEMORY_MB = { interactions: 512, dealer: 512, poster: 1024 } as const;

export type FunctionName = keyof typeof MEMORY_MB;

/** Bundles a function, with the AWS SDK that was tested, as `<outdir>/index.mjs`. */
export function bundleOptions(name: FunctionName, outdir: string): BuildOptions {
  return {
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: { index: `lambda/${name}.ts` },
    outdir,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    minify: true,
    // What is imported dynamically is not even parsed at a cold start.
    splitting: true,
    // Lambda puts its credentials in the environment. The SDK's other sources would split it into many more files.
    external: [
      ...['http', 'ini', 'process', 'sso', 'web-identity'].map(
        (name) => `@aws-sdk/credential-provider-${name}`,
      ),
      '@smithy/credential-provider-imds',
    ],
    format: 'esm',
    platform: 'node',
    target: 'node24',
    // The SDK's ES modules can be tree-shaken; its CommonJS cannot.
    mainFields: ['module', 'main'],
    // Any CommonJS that is left still calls require() for Node's own modules.
    banner: {
      js: "import{createRequire as requireFrom}from'node:module';const require=requireFrom(import.meta.url);",
    },
  };
}
