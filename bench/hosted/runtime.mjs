// Stands in for Lambda's runtime, on the benchmark's virtual clock, and reports the CPU that each invocation took.
let origin = performance.timeOrigin;
Date.now = () => Math.round(origin + performance.now());
const { handler } = await import(process.argv[2]);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

let isCold = true;
process.on('message', async ({ event, now }) => {
  origin = now - performance.now();
  const before = isCold ? 0 : cpuMs();
  const start = performance.now();
  const result = await handler(event);
  process.send({ result, isCold, elapsedMs: performance.now() - start, cpuMs: cpuMs() - before });
  isCold = false;
});
process.on('disconnect', () => process.exit());
