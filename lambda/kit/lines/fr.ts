import { lines as base } from '../../languages/fr.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { rules } from '../match-rules/fr.ts';
import type { KitLines } from './en.ts';

const { count } = numbersIn('fr');
const cards = (amount: number): string => count(amount, 'carte', 'cartes');

export const lines: KitLines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Défier quelqu’un à la Bataille',
    pace: 'Durée d’un tour : 2, 3 ou 6 secondes',
    opponent: 'Ton adversaire (par défaut : qui veut) ; choisis-toi pour affronter l’ordinateur',
  },
  buttons: {
    ...base.buttons,
    join: 'Rejoindre',
    leave: 'Quitter',
    start: 'Lancer',
    accept: 'Accepter',
    decline: 'Refuser',
    nextWar: 'Bataille suivante',
    nextSnap: 'Snap suivant',
    computer: 'Affronter l’ordinateur',
    withdraw: 'Retirer',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'Bataille : un défi',
    challenge: (challenger, opponent) => `${challenger} défie ${opponent} à la Bataille.`,
    lapses: (when) => `Délai : ${when}`,
    openChallenge: (challenger) => `${challenger} défie qui veut à la Bataille.`,
  },
  rules,
  ready: {
    title: 'Prépare-toi',
  },
  round: {
    title: (round, rounds) => `Tour ${round}/${rounds}`,
    snaps: (name) => `Snap de ${name} !`,
    missed: 'Paire manquée',
  },
  final: {
    ...base.final,
    rounds: (played) => `Le tour ${played} était le dernier.`,
    stopped: (played) => `Arrêtée après le tour ${played}. Elle ne compte pas dans les statistiques.`,
    fastest: (name, time) => `Snap le plus rapide : ${name}, ${time}`,
    resigned: (name, played) => `${name} a abandonné après le tour ${played}.`,
    ranked: 'Cette partie compte pour le classement.',
    unrankedOptions: (options) => `Hors classement, à cause de ${options}.`,
    wasReset: 'Hors classement : le classement a été remis à zéro pendant la partie.',
    speedAlone: 'Ses cris comptent quand même pour la vitesse.',
    tooFewMatches: 'Hors classement : moins de trois paires sont sorties.',
    tooFewShouters: 'Hors classement : deux personnes doivent chacune crier sur une paire.',
  },
  refusals: {
    ...base.refusals,
    notSeated:
      'Tu n’as pas de place dans cette partie. Prends-en une avant le début, ou tape `/snap start` après la fin.',
    alreadySeated: 'Tu as déjà une place.',
    started: 'Cette partie a déjà commencé. Si tu n’y as pas de place, rejoins la prochaine.',
    notHost: 'Seul l’hôte peut faire cela.',
    notChallenged: 'Seule la personne défiée peut accepter. Tape `/war` pour lancer ton défi.',
    notAtWar: 'Seuls les deux joueurs peuvent faire cela. Tape `/war` pour lancer ton défi.',
    selfChallenge: 'Tu ne peux pas te défier, mais l’ordinateur veut bien jouer.',
    botChallenge: 'Les autres bots ne jouent pas, mais l’ordinateur si.',
    opponentGone: 'Je n’ai plus de trace de ton adversaire. Tape `/war` et choisis-le pour rejouer.',
    hostsTooMany: 'Tu as déjà trois parties en cours. Finis-en une avant d’en lancer une autre.',
    alreadyChallenged: 'Tu as déjà défié cette personne. Attends sa réponse.',
    taken: 'Quelqu’un d’autre a accepté. Tape `/war` pour lancer ton propre défi.',
    ownChallenge: 'C’est ton propre défi. Attends que quelqu’un l’accepte.',
    alreadyPlaying: 'Vous avez déjà une partie en cours. `/snap games` y mène.',
    shutOut: 'Cette personne ne voit pas ce salon. Tape la commande dans un salon commun.',
  },
  stats: {
    ...base.stats,
    war: (won, lost, drawn) =>
      `${count(won, 'victoire', 'victoires')}, ${count(lost, 'défaite', 'défaites')}, ${count(drawn, 'nul', 'nuls')}`,
    games: 'Parties',
    wins: 'Victoires',
    snaps: 'Snaps',
    wrongShouts: 'Cris à tort',
    best: 'Meilleure réaction',
    mean: 'Réaction moyenne',
    winCount: (amount) => count(amount, 'victoire', 'victoires'),
    raceLists: 'Victoires classées et vitesse en course et en fête',
    mostWins: 'Victoires classées',
    fastest: 'Vitesse',
    speedRule: 'La vitesse est la moyenne d’au moins dix cris justes. Chaque erreur ajoute 5s au total.',
  },
};
