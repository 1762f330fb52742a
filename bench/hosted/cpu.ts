import type { FunctionName } from '../../lib/functions.ts';
import type { Cpu, PerFunction } from '../meter.ts';
import { median, sum } from '../report.ts';
import type { Measured } from './hosted-world.ts';

/** What a bill needs: a typical cold start, and the mean of the warm runs, the long ones included. */
export function cpuOf(runs: Measured[]): Cpu {
  function each(isCold: boolean, summarize: (cpuMs: number[]) => number): PerFunction {
    const of = (name: FunctionName): number =>
      summarize(runs.filter((run) => run.name === name && run.isCold === isCold).map(({ cpuMs }) => cpuMs));
    return { interactions: of('interactions'), dealer: of('dealer') };
  }
  return { cold: each(true, median), warm: each(false, (cpuMs) => sum(cpuMs) / cpuMs.length) };
}

export function describeCpu({ cold, warm }: Cpu): string {
  const show = (name: FunctionName): string =>
    `${name} ${cold[name].toFixed(0)} ms cold, ${warm[name].toFixed(1)} ms warm`;
  return `${show('interactions')}; ${show('dealer')}`;
}
