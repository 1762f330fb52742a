import { endWar } from '../../../core/games/war.ts';
import { STYLE } from '../../discord/constants.ts';
import type { ShownKind } from '../../discord/shown-kind.ts';
import { standingRows, verdictLine } from '../../discord/views/final.ts';
import { COLOUR, code, countdown, type Look } from '../../discord/views/message.ts';
import { fitName, withComputers } from '../../discord/views/names.ts';
import { transcriptOf } from '../transcript.ts';
import { battleEmbed, battlesEmbed } from './battle-view.ts';
import { battlesOf, type WarGame, type WarScript } from './frames.ts';

export const views: ShownKind<WarGame, WarScript>['views'] = {
  board(people, { frame }) {
    const look = seated(people);
    if (frame.kind === 'battles') return battlesEmbed(look, frame.battles);
    if (frame.kind === 'spotlight') return battleEmbed(look, frame.battle);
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

  hadLobby: ({ people }) => people.length > 1,

  ending(people, { play }) {
    const look = seated(people);
    const { counts, winner, battles, wars } = endWar(play);
    return [
      verdictLine(look, winner === null ? [0, 1] : [winner]),
      '',
      ...standingRows(look, counts, look.lines.cards),
      '',
      look.lines.final.fought(battles, wars),
    ];
  },

  pages: (look, { seed }) =>
    battlesOf(seed).map((battle, _, all) => ({
      embed: () => battleEmbed(seated(look), battle),
      caption: `${look.lines.battle.title(battle.battle)}/${all.length}`,
      isHighlight: battle.wars.length > 0,
    })),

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
