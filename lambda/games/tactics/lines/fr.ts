import { lines as base } from '../../../kit/lines/fr.ts';
import type { TacticsLines } from './en.ts';

const RULES =
  'Chacun a les cartes de 2 à 10, qui servent une fois chacune. Chaque tour a un enjeu, qui vaut son nombre. Chacun choisit une carte en secret, et la plus forte prend l’enjeu. À égalité, le sort décide. On gagne à 28 points.';

export const lines: TacticsLines = {
  ...base,
  commands: {
    ...base.commands,
    tactics: 'tu choisis tes cartes',
    bots: 'Le niveau de l’ordinateur en tactique (par défaut : normal)',
  },
  buttons: {
    ...base.buttons,
    resign: 'Abandonner',
    concede: 'J’abandonne',
    playOn: 'Continuer',
    claim: 'Réclamer le gain',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tactique : un défi',
    challenge: (challenger, opponent) =>
      `${challenger} défie ${opponent} à une Bataille où l’on choisit sa carte.`,
  },
  tactics: {
    prize: 'Enjeu',
    points: (amount) => `${amount} pts`,
    goal: (points) => `Victoire à ${points} points`,
    toCome: (prizes) => `À venir : ${prizes}`,
    lastPrize: 'C’est le dernier enjeu',
    rules: (prize) => [
      'Choisis une carte en secret.',
      `La plus forte gagne ${prize} pts.`,
      'Chaque carte sert une fois.',
    ],
    previous: 'Tour précédent',
    takes: (name, prize) => `${name} a pris ${prize} pts`,
    winsWar: (name, prize) => `Bataille ! ${name} : +${prize}`,
    bothChoose: 'Chacun choisit une carte',
    yourTurn: 'Choisis ta carte',
    hasChosen: (name) => `${name} a choisi`,
    resigning: (name) => `${name}, abandonner ?`,
    topRows: (name) => `Deux rangs du haut : ${name}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} a abandonné.`,
    claimed: (name) => `${name} n’a pas choisi, et la victoire a été réclamée.`,
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Tu as choisi ton ${card}, et c’est définitif. C’est à ton adversaire de jouer.`,
    spent: (card) => `Tu as déjà joué ton ${card}. Choisis une carte qu’il te reste.`,
    claimFrom: (when) =>
      `Ton adversaire a cinq minutes pour choisir.\nTu pourras réclamer la victoire : ${when}`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Ce tour est fini. Choisis une carte pour le nouvel enjeu.',
    chooseFirst:
      'Choisis d’abord ta carte. Si ton adversaire ne choisit pas en cinq minutes, tu pourras réclamer la victoire.',
    tooManyOpen:
      'Tu as ouvert dix parties de tactique. Finis-en une ou abandonne-la avant d’en lancer une autre.',
  },
  stats: {
    ...base.stats,
    rating: 'Cote',
    ratings: 'Cotes en tactique',
    ratingLists: 'Les cotes de tactique, qui reviennent à 1000',
    ratingRule: 'Tout le monde part de 1000, et figure ici après trois parties contre des personnes.',
    noRatings:
      'Personne n’a encore joué ici trois parties de tactique contre quelqu’un. Tape `/war mode:tactics` et choisis un adversaire !',
  },
  help: {
    ...base.help,
    tactics: {
      title: 'Tactique',
      pitch: 'Une Bataille où l’on choisit : devine ton adversaire.',
      rules: [
        'Tape `/war mode:tactics` et choisis un `opponent`, ou toi-même pour affronter l’ordinateur. Il n’y a pas de chrono, et la partie peut durer des jours. Retape la commande pour ramener le plateau.',
        RULES,
        'Si ton adversaire n’a pas choisi cinq minutes après toi, tu peux appuyer sur **Réclamer le gain**. Les parties entre personnes sont cotées : `/snap leaderboard game:war`.',
      ],
    },
  },
};
