import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/fr.ts';
import type { SnapLines } from './en.ts';

const { count, plural } = numbersIn('fr');
const { cards } = base;

export const lines: SnapLines = {
  ...base,
  commands: {
    ...base.commands,
    start: 'Ouvrir une partie de Snap dans ce salon',
    players:
      'Places à table ; les bots prennent le reste (par défaut : jusqu’à 7 personnes, 4 places minimum)',
    rounds: 'Nombre maximal de tours (40 par défaut, plus pour une course à deux ou trois)',
    mode: 'race : le premier cri gagne. classic : seul un cri isolé gagne. watch : bots seulement',
    until: 'Finir à la première élimination, ou continuer jusqu’au dernier en jeu',
    bots: 'Le niveau des bots',
  },
  lobby: {
    ...base.lobby,
    title: 'Snap : qui joue ?',
    host: 'hôte',
    openSeat: 'place libre',
    rounds: (amount) => count(amount, 'tour', 'tours'),
    starts: (when) => `Début : ${when}`,
    fills: 'Les bots prennent les places libres.',
    grows: (most, least) => `Jusqu’à ${most} joueurs. Les bots complètent jusqu’à ${least}.`,
    brisk: 'La plupart des tours sans paire sont sautés.',
    unranked: (rounds) =>
      `Hors classement : il faut une course d’au moins ${rounds} tours, avec le \`until\` par défaut.`,
  },
  ready: {
    ...base.ready,
    race: 'Une paire ? Crie en premier !',
    classic: 'Une paire ? Crie en solo !',
    watch: 'Un cri isolé gagne la paire.',
    brisk: 'Les tours vides sont sautés.',
  },
  round: {
    ...base.round,
    pool: 'Pot',
    sitsOut: 'pénalité',
    out: 'hors jeu',
    won: (amount) => `Gagne ${cards(amount)}.`,
    deadHeat: 'Ex æquo',
    clash: 'Trop de cris',
    nothingMoves: 'Aucune carte ne bouge.',
    wrongShout: (name) => `${name} : raté !`,
    wrongShouts: (amount) => `${amount} cris à tort`,
    pooled: (amount) => `${cards(amount)} au pot.`,
    pooledAndFined: (pooled, fined) => `${pooled} au pot, ${fined} d’amende.`,
    players: (amount) => count(amount, 'joueur', 'joueurs'),
    reshuffled: (who, amount) => `${who} ${plural(amount, 'mélange', 'mélangent')}`,
    wentOut: (who, amount) => `${who} ${plural(amount, 'est', 'sont')} hors jeu`,
    late: 'trop tard',
    early: 'trop tôt',
    barred: 'ignoré',
    tied: 'Aucune carte ne bouge.',
    benched: (who, amount) => `${who} ${plural(amount, 'saute', 'sautent')} 1 paire`,
    skipped: 'Pas de paire : tour sauté.',
  },
  final: {
    ...base.final,
    'first-out': (who, played) => `Plus de cartes au tour ${played} : ${who}.`,
    'last-standing': (played) => `Il ne restait plus d’adversaire après le tour ${played}.`,
  },
  help: {
    ...base.help,
    snap: {
      title: 'Snap',
      pitch: 'Repère la paire avant tes amis ou les bots.',
      rules: [
        'Tape `/snap start`. Tes amis appuient sur **Rejoindre**, puis toi sur **Lancer**. Des bots prennent les places libres.',
        'À chaque tour, les joueurs retournent une carte sur leur tas. Quand deux cartes visibles ont la même valeur, appuie sur **Snap !** pour gagner ces tas et le pot. Crier à tort envoie ton tas visible au pot.',
        'Le **pot** n’est à personne : ce sont les cartes restées après la donne, ou perdues en criant à tort. Sa carte visible peut aussi faire une paire.',
        '🏆 Qui a le plus de cartes à la fin gagne.',
      ],
      race: 'le premier cri gagne. Crier à tort coûte aussi une carte par adversaire et la paire suivante.',
      classic: 'seul un cri isolé gagne.',
      watch: 'bots seulement.',
    },
  },
};
