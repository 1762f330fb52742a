import { partyFlip } from '../../../core/games/party.ts';
import { STYLE } from '../../discord/constants.ts';
import type { ShownKind } from '../../discord/shown-kind.ts';
import { resignedLine, standingRows, verdictLine } from '../../discord/views/final.ts';
import { code } from '../../discord/views/message.ts';
import { fastestLines, fastestOf, rankingLines } from '../races.ts';
import { transcriptOf } from '../transcript.ts';
import { type PartyGame, type StoredScript, toldOf } from './frames.ts';
import { playedOut } from './results.ts';
import { leadersOf, readyEmbed, roundEmbed, showPoints } from './round-view.ts';

const FINAL_LEADERS = 10;
/** More names could not be read within the time that Discord gives an answer. */
const NAMED_IN_TRANSCRIPT = 40;

export const views: ShownKind<PartyGame, StoredScript>['views'] = {
  board(look, { frame, seed, options, played, totals }) {
    if (frame.kind === 'ready') return readyEmbed(look, options, totals);
    if (frame.kind === 'result') return roundEmbed(look, options, partyFlip(seed, played), totals, frame);
    return roundEmbed(look, options, partyFlip(seed, played + 1), totals);
  },

  actions: ({ buttons }) => [
    { action: 'shout', label: buttons.snap, style: STYLE.primary },
    { action: 'score', label: buttons.score },
  ],

  finalActions: ({ buttons }) => [{ action: 'scored', label: buttons.score }],

  hadLobby: () => false,

  ending(look, script) {
    const { lines } = look;
    const { end, race } = playedOut(script);
    return [
      ...(race.winners.length > 0 ? [verdictLine(look, race.winners, race.isVoid), ''] : []),
      ...standingRows(look, end.standings.slice(0, FINAL_LEADERS), showPoints),
      '',
      lines.party.played(script.people),
      resignedLine(look, script) ?? lines.final[end.reason](script.played),
      ...fastestLines(look, race),
      ...rankingLines(lines, race),
    ];
  },

  pages: (look, script) =>
    playedOut(script).rounds.map(({ flip, shouts, totals }) => ({
      embed: () => roundEmbed(look, script.options, flip, totals, toldOf(shouts)),
      caption: look.lines.round.title(flip.round, script.played),
      isHighlight: flip.match && shouts.length > 0,
    })),

  namedSeats({ script }, page) {
    const { rounds, end, race } = playedOut(script);
    if (page === 'transcript') return end.standings.slice(0, NAMED_IN_TRANSCRIPT).map(({ seat }) => seat);
    const round = rounds[page];
    const named = round
      ? [...leadersOf(round.totals), round.shouts[0]]
      : [...end.standings.slice(0, FINAL_LEADERS), fastestOf(race), { seat: script.resigned }];
    return named.flatMap((person) => person?.seat ?? []);
  },

  nextHighlight: ({ buttons }) => buttons.nextSnap,

  transcript: ({ names }, { guessed, ...script }) => transcriptOf({ names, game: 'party', ...script }),

  // Parties count among the games of Snap.
  stats: () => [],

  help: ({ party }) => [`**${code('/snap party')}** ${party.rule}`],
};
