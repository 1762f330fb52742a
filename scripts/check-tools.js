// Plain JavaScript, since it runs where tsx may be missing. Loading these also finds a missing native part.
try {
  await Promise.all(['tsx/esm/api', '@resvg/resvg-js'].map((tool) => import(tool)));
  (await import('esbuild')).transformSync('');
} catch (error) {
  console.error(
    `error: the build tools are not installed (${error.message.split('\n')[0]}).\n` +
      'In a clone of Snapwar, run "npm ci --include=dev --include=optional", which also builds it.',
  );
  process.exit(1);
}
