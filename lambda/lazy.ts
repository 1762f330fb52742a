const parts: (() => Promise<unknown>)[] = [];

/** Wraps an `import()`. The bundler gives that module a file of its own, which a cold start does not even parse. */
export function lazy<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  const part = (): Promise<Module> => {
    loading ??= load();
    return loading;
  };
  parts.push(part);
  return part;
}

/** For a process that starts once and runs for long, so that no answer ever waits for a file. */
export async function loadEverything(): Promise<void> {
  // A part may add more parts as it loads, and the loop reaches those too.
  for (const part of parts) await part();
}
