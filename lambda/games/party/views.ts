import type { APIEmbed } from 'discord.js';
import { partyFlip } from '../../../core/games/party.ts';
import {
  button,
  COLOUR,
  firstFrame,
  type Look,
  type Message,
  message,
  SHOUT,
  STYLE,
  small,
  type Views,
} from '../../door/index.ts';
import { snapButton } from '../../kit/drawing/cards.ts';
import {
  fastestLines,
  rankingLines,
  resignedLine,
  standingRows,
  verdictLines,
} from '../../kit/drawing/endings.ts';
import { transcriptOf } from '../../kit/drawing/transcript.ts';
import { fastestOf } from '../../kit/scoring/races.ts';
import {
  FINAL_SCORE,
  GATHER,
  INVITED_LEAD_MS,
  type PartyState,
  SCORE,
  type StoredScript,
  toldOf,
} from './frames.ts';
import type { PartyLines } from './lines/en.ts';
import { playedOut, showPoints } from './results.ts';
import { leadersOf, readyEmbed, roundEmbed } from './round-view.ts';

const FINAL_LEADERS = 10;
/** Each name costs a read. */
const NAMED_IN_TRANSCRIPT = 40;

export const views: Views<PartyState, StoredScript, PartyLines> = {
  board(look, { id, seed, state }) {
    const view = message(
      tableEmbed(look, seed, state),
      [snapButton(look, SHOUT.anyone.id(id))],
      [button(look.lines.buttons.score, SCORE.id(id))],
    );
    return state.frame.kind === 'ready' ? firstFrame(look, seed, view) : view;
  },

  final(look, replay) {
    const { script } = replay;
    const { lines } = look;
    const { end, race } = playedOut(script);
    const rows = [
      ...verdictLines(look, race),
      ...standingRows(look, end.standings.slice(0, FINAL_LEADERS), showPoints),
      '',
      lines.party.played(script.people),
      resignedLine(look, script) ?? lines.final[end.reason](script.played),
      ...fastestLines(look, race),
      ...rankingLines(lines, race),
    ];
    return { rows, buttons: [button(lines.buttons.score, FINAL_SCORE.id(replay.id))] };
  },

  pages: (look, script) =>
    playedOut(script).rounds.map(({ flip, shouts, totals }) => ({
      embed: () => roundEmbed(look, script.options, flip, totals, toldOf(shouts)),
      caption: look.lines.round.title(flip.round, script.played),
      isHighlight: flip.match && shouts.length > 0,
    })),

  namedSeats(script, page) {
    const { rounds, end, race } = playedOut(script);
    if (page === 'transcript') return end.standings.slice(0, NAMED_IN_TRANSCRIPT).map(({ seat }) => seat);
    const round = rounds[page];
    const named = round
      ? [...leadersOf(round.totals), round.shouts[0]]
      : [...end.standings.slice(0, FINAL_LEADERS), fastestOf(race), { seat: script.resigned }];
    return named.flatMap((person) => person?.seat ?? []);
  },

  nextHighlight: ({ buttons }) => buttons.nextSnap,

  transcript: (names, { guessed, wasReset, ownPace, ...script }) =>
    transcriptOf({ names, game: 'party', ...script }),

  help: ({ help, party }) => ({
    ...help.party,
    command: '/snap party',
    rules: [...help.party.rules, small(party.otherRules)],
  }),
};

export function invitation({ invitation: lines }: PartyLines): Message {
  const embed = {
    title: lines.title,
    description: lines.text(INVITED_LEAD_MS / 60_000),
    color: COLOUR.table,
  };
  return message(embed, [button(lines.join, GATHER.id('0'), STYLE.success)]);
}

function tableEmbed(
  look: Look<PartyLines>,
  seed: string,
  { frame, options, played, totals }: PartyState,
): APIEmbed {
  if (frame.kind === 'ready') return readyEmbed(look, options, totals, frame.startsAt);
  if (frame.kind === 'result')
    return roundEmbed(look, options, partyFlip(seed, played, options.rule), totals, frame);
  return roundEmbed(look, options, partyFlip(seed, played + 1, options.rule), totals);
}
