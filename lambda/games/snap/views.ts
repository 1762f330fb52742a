import { holdings, seatsSittingOut, showing } from '../../../core/games/snap.ts';
import { MODES, type SnapOptions } from '../../../core/games/snap-options.ts';
import { STYLE } from '../../discord/constants.ts';
import type { ShownKind } from '../../discord/shown-kind.ts';
import { code, type Look } from '../../discord/views/message.ts';
import { withComputers } from '../../discord/views/names.ts';
import { transcriptOf } from '../transcript.ts';
import { snapEnding } from './ending-view.ts';
import { lobbyEmbed } from './lobby-view.ts';
import { flipEmbed, readyEmbed, resultEmbed } from './round-view.ts';
import { playedOut } from './rounds.ts';
import type { SnapGame, StoredScript } from './state.ts';

const COMPUTERS = ['Bleep', 'Bloop', 'Chip', 'Dot', 'Echo', 'Fizz', 'Gizmo'];

export const views: ShownKind<SnapGame, StoredScript>['views'] = {
  board(people, game) {
    const { frame, play, news } = game;
    if (frame.kind === 'waiting') return lobbyEmbed(people, game, frame.deadline);
    const look = seated(people, play.options);
    if (frame.kind === 'ready') return readyEmbed(look, play);
    const sittingOut = seatsSittingOut(play);
    if (frame.kind !== 'result') return flipEmbed(look, play.options, showing(play), sittingOut, news);
    return resultEmbed(look, play.options, {
      ...frame,
      outcomes: news,
      after: holdings(play),
      sittingOut,
    });
  },

  actions({ buttons }, { frame, people }) {
    if (frame.kind !== 'waiting')
      return people.length > 0 ? [{ action: 'snap', label: buttons.snap, style: STYLE.primary }] : [];
    return [
      { action: 'join', label: buttons.join, style: STYLE.primary },
      { action: 'leave', label: buttons.leave },
      { action: 'start', label: buttons.start, style: STYLE.success },
      { action: 'cancel', label: buttons.cancel },
    ];
  },

  finalActions: () => [],

  hadLobby: ({ people }) => people.length > 0,

  ending: (look, script) => snapEnding(seated(look, script.options), script),

  pages: (look, script) =>
    playedOut(script).rounds.map((round) => ({
      embed: () => resultEmbed(seated(look, script.options), script.options, round),
      caption: look.lines.round.title(round.flip.round, script.played),
      isHighlight: round.outcomes[0]?.type === 'snap',
    })),

  namedSeats: ({ users }) => [...users.keys()],

  nextHighlight: ({ buttons }) => buttons.nextSnap,

  transcript: (look, { guessed, chosen, ...script }) =>
    transcriptOf({ names: seated(look, script.options).names, game: 'snap', ...script }),

  stats({ stats: labels, seconds }, { totals, bestMs }) {
    const { games = 0, wins = 0, snaps = 0, wrongShouts = 0, totalMs = 0 } = totals;
    const rows = [
      [labels.games, games],
      [labels.wins, wins],
      [labels.snaps, snaps],
      [labels.wrongShouts, wrongShouts],
      [labels.best, bestMs === null ? '–' : seconds(bestMs)],
      [labels.mean, snaps === 0 ? '–' : seconds(totalMs / snaps)],
    ];
    return [{ name: '/snap', value: rows.map(([label, value]) => `${label}: **${value}**`).join('\n') }];
  },

  help: ({ help }) => [
    `**${code('/snap start')}** ${help.snap}`,
    MODES.map((mode) => `${code(`mode:${mode}`)} ${help[mode]}`).join('\n'),
  ],
};

function seated(look: Look, { players }: SnapOptions): Look {
  return withComputers(look, players, COMPUTERS);
}
