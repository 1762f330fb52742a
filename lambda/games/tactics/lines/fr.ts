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
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tactique : un défi',
    challenge: (challenger, opponent) =>
      `${challenger} défie ${opponent} à une Bataille où l’on choisit sa carte.`,
    openChallenge: (challenger) => `${challenger} défie qui veut à la Bataille avec choix.`,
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
    hasChosen: (name) => `${name} a choisi`,
    resigning: (name) => `${name}, abandonner ?`,
    bothResigning: 'Tous deux : abandonner ?',
    blueHand: (name) => `Bleues, après \`♠\` : ${name}`,
    unrated: 'Non cotée : trois par jour',
    youChose: (card) => `Tu as choisi ton ${card}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} a abandonné.`,
    claimed: (name) => `${name} n’a pas choisi, et la victoire a été réclamée.`,
    tooMany: 'Non cotée : seules les trois premières parties du jour d’un duo comptent.',
    unplayed: 'Non cotée : elle a fini avant que chacun ait joué une carte.',
  },
  replies: {
    ...base.replies,
    chosen: (card) => `Tu as choisi ton ${card}, et c’est définitif. C’est à ton adversaire de jouer.`,
    spent: (card) => `Tu as déjà joué ton ${card}. Choisis une carte qu’il te reste.`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Ce tour est fini. Choisis une carte pour le nouvel enjeu.',
    tooManyOpen:
      'Tu as ouvert dix parties de tactique. Finis-en une ou abandonne-la avant d’en lancer une autre.',
    asked: 'Pour abandonner, confirme sur le plateau.',
    notAsked: 'Seule la personne qui a demandé à abandonner peut répondre.',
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
        'Tape `/war` pour défier qui veut, ou `/war mode:tactics` avec un `opponent`. Choisis-toi pour affronter l’ordinateur. Retape le défi pour ramener le plateau.',
        RULES,
        'La partie peut durer des jours : je te mentionne quand c’est ton tour, et `/snap games` liste tes parties. Après 12 heures, **Réclamer** envoie un dernier appel, et 12 heures plus tard il gagne. Une partie expire après 14 jours sans coup.',
        'Les trois premières parties du jour d’un duo sont cotées, dès que chacun a joué une carte : `/snap leaderboard game:war`.',
      ],
    },
  },
};
