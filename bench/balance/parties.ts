import { seededRandom } from '../../core/cards/random.ts';
import { endParty, type PartyOptions, partyFlip, pointsFor } from '../../core/games/party.ts';
import { isInWindow } from '../../core/games/snap-options.ts';
import type { Player } from '../../simulation/players.ts';
import { countShout, countWin, newSeries, type Series, type Subject } from './series.ts';
import { BLIND_MS, typical } from './strategies.ts';

/** A round as the subject meets it. Nothing that they do changes the cards or a rival's points. */
interface Round {
  match: boolean;
  /** The most points that a rival has, before the round. */
  lead: number;
}

/** Plays the rivals' side of each party once, and returns a way to seat any subject in those parties. */
export function dealParties(
  people: number,
  options: PartyOptions,
  games: number,
  seed: string,
): (subject: Subject) => Series {
  const parties = Array.from({ length: games }, (_, number) =>
    playRivals(people - 1, options, `${seed} ${number}`),
  );
  return ({ player, isBlind }) => {
    const series = newSeries();
    const random = seededRandom(`subject ${seed}`);
    for (const { rounds, totals } of parties) {
      const wrongBefore = series.wrong;
      let points = 0;
      for (const [shown, { match, lead }] of rounds.entries()) {
        const left = rounds.length - shown - 1;
        const glance = {
          shown,
          left,
          isBehind: lead > points,
          wrongShouts: series.wrong - wrongBefore,
          jump: 0,
          cardsShowing: 4,
          pool: 0,
        };
        const honestMs = player(match, random);
        const ms = isBlind(glance) ? BLIND_MS : honestMs;
        if (!isInWindow(ms, options.pace)) continue;
        countShout(series, match, ms as number);
        points += pointsFor(match, ms as number, options.pace);
      }
      countWin(series, endParty({ options, played: options.rounds }, [points, ...totals]).winners, games);
    }
    return series;
  };
}

/** The same player on a slower connection. */
export function lagging(player: Player, lagMs: number): Player {
  return (match, random) => {
    const ms = player(match, random);
    return ms === null ? null : ms + lagMs;
  };
}

function playRivals(
  rivals: number,
  { rounds: length, pace, rule }: PartyOptions,
  seed: string,
): { rounds: Round[]; totals: number[] } {
  const random = seededRandom(`reactions ${seed}`);
  let totals: number[] = new Array(rivals).fill(0);
  const rounds = Array.from({ length }, (_, played) => {
    const { match } = partyFlip(seed, played + 1, rule);
    const lead = Math.max(...totals);
    totals = totals.map((points) => {
      const ms = typical(match, random);
      return isInWindow(ms, pace) ? points + pointsFor(match, ms as number, pace) : points;
    });
    return { match, lead };
  });
  return { rounds, totals };
}
