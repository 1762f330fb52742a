export interface LoggedShout {
  round: number;
  seat: number;
  ms: number;
}

/** Hands a replay its shouts, round by round, and throws at any that could not have counted. */
export class ShoutLog {
  private readonly shouts: readonly LoggedShout[];
  private used = 0;

  /** The shouts must run by round and then by seat. */
  constructor(shouts: readonly LoggedShout[]) {
    this.shouts = shouts;
  }

  take(round: number, isHeard: (shout: LoggedShout) => boolean): { seat: number; ms: number }[] {
    const heard: { seat: number; ms: number }[] = [];
    for (let shout = this.shouts[this.used]; shout?.round === round; shout = this.shouts[++this.used]) {
      if (!isHeard(shout) || shout.seat <= (heard.at(-1)?.seat ?? -1)) throw impossible(shout);
      heard.push({ seat: shout.seat, ms: shout.ms });
    }
    return heard;
  }

  finish(): void {
    const unused = this.shouts[this.used];
    if (unused) throw impossible(unused);
  }
}

function impossible({ round, seat, ms }: LoggedShout): Error {
  return new Error(`impossible shout: seat ${seat} could not have shouted at ${ms} ms in round ${round}`);
}
