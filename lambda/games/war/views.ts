import type { Battle } from '../../../core/games/war.ts';
import { STYLE } from '../../discord/constants.ts';
import type { ShownKind } from '../../discord/shown-kind.ts';
import { verdictLine } from '../../discord/views/final.ts';
import { COLOUR, code, countdown, type Look } from '../../discord/views/message.ts';
import { fitName, withComputers } from '../../discord/views/names.ts';
import { transcriptOf } from '../transcript.ts';
import { battleEmbed, leadChart } from './battle-view.ts';
import { battlesOf, biggestOf, type WarGame, type WarScript } from './frames.ts';

export const views: ShownKind<WarGame, WarScript>['views'] = {
  board(people, { frame, seed, play }) {
    const look = seated(people);
    if (frame.kind === 'battles' || frame.kind === 'spotlight') {
      const told = frame.kind === 'battles' ? biggestOf(frame.battles) : frame.battle;
      return battleEmbed(look, battlesOf(seed).slice(0, play.battles), told);
    }
    const { lobby, ready } = look.lines;
    const [first = '', second = ''] = look.names.map((name) => `**${fitName(name)}**`);
    if (frame.kind !== 'waiting')
      return { title: ready.title, description: `${first} – ${second}\n${ready.war}`, color: COLOUR.table };
    const description = `${lobby.challenge(first, second)}\n${lobby.lapses(countdown(frame.deadline))}`;
    return { title: lobby.challengeTitle, description, color: COLOUR.table };
  },

  actions({ buttons }, { frame }) {
    if (frame.kind !== 'waiting') return [{ action: 'skip', label: buttons.skip }];
    return [
      { action: 'accept', label: buttons.accept, style: STYLE.success },
      { action: 'decline', label: buttons.decline },
    ];
  },

  finalActions: () => [],

  hadLobby: ({ people }) => people.length > 1,

  ending(people, { seed }) {
    const look = seated(people);
    const fought = battlesOf(seed);
    const { winner } = fought.at(-1) as Battle;
    const wars = fought.reduce((sum, battle) => sum + battle.wars.length, 0);
    return [
      verdictLine(look, winner === null ? [0, 1] : [winner]),
      '',
      ...leadChart(look, fought),
      '',
      look.lines.final.fought(fought.length, wars),
    ];
  },

  pages: (look, { seed }) =>
    battlesOf(seed).map((battle, _, all) => ({
      embed: () => battleEmbed(seated(look), all.slice(0, battle.battle), battle),
      caption: `${look.lines.battle.title(battle.battle)}/${all.length}`,
      isHighlight: battle.wars.length > 0,
    })),

  namedSeats: ({ users }) => [...users.keys()],

  nextHighlight: ({ buttons }) => buttons.nextWar,

  transcript: (look, { seed }) => transcriptOf({ seed, names: seated(look).names, game: 'war' }),

  stats: ({ stats }, { totals: { warsWon = 0, warsLost = 0, warsDrawn = 0 } }) => [
    { name: '/war', value: stats.war(warsWon, warsLost, warsDrawn) },
  ],

  help: ({ help }) => [`**${code('/war')}** ${help.war}`],
};

function seated(look: Look): Look {
  return withComputers(look, 2, ['Snapwar']);
}
