import { lines as base } from '../../../kit/lines/de.ts';
import type { TacticsLines } from './en.ts';

const RULES =
  'Ihr habt je die Karten 2 bis 10, und jede gilt einmal. Jede Runde hat einen Preis, der so viel zählt wie seine Zahl. Beide wählen geheim eine Karte, und die höhere holt den Preis. Bei Gleichstand entscheidet das Los. 28 Punkte gewinnen.';

export const lines: TacticsLines = {
  ...base,
  commands: {
    ...base.commands,
    tactics: 'du wählst deine Karten',
    bots: 'Wie gut der Computer Taktik spielt (Standard: normal)',
  },
  buttons: {
    ...base.buttons,
    resign: 'Aufgeben',
    concede: 'Ja, aufgeben',
    playOn: 'Weiter',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Taktik: Herausforderung',
    challenge: (challenger, opponent) => `${challenger} fordert ${opponent} zu Krieg mit Kartenwahl heraus.`,
    openChallenge: (challenger) => `${challenger} fordert alle zu Krieg mit Wahl heraus.`,
  },
  tactics: {
    prize: 'Preis',
    points: (amount) => `${amount} Punkte`,
    goal: (points) => `Sieg mit ${points} Punkten`,
    toCome: (prizes) => `Es folgen: ${prizes}`,
    lastPrize: 'Das ist der letzte Preis',
    rules: (prize) => [
      'Wähle geheim eine Karte.',
      `Die höhere holt ${prize} Punkte.`,
      'Jede Karte gilt nur einmal.',
    ],
    previous: 'Vorige Runde',
    takes: (name, prize) => `${name} holte ${prize} Punkte`,
    winsWar: (name, prize) => `Krieg! ${name} holte ${prize}`,
    hasChosen: (name) => `${name} hat gewählt`,
    resigning: (name) => `${name}, aufgeben?`,
    bothResigning: 'Ihr beide: aufgeben?',
    blueHand: (name) => `Blaue Karten, nach \`♠\`: ${name}`,
    unrated: 'Ungewertet: drei pro Tag',
    youChose: (card) => `Du hast deine ${card} gewählt`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} hat aufgegeben.`,
    claimed: (name) => `${name} hat nicht gewählt, und der Sieg wurde gefordert.`,
    tooMany: 'Ungewertet: Nur die ersten drei Partien eines Paars am Tag zählen.',
    unplayed: 'Ungewertet: Sie endete, bevor beide eine Karte gespielt hatten.',
  },
  replies: {
    ...base.replies,
    chosen: (card) =>
      `Du hast deine ${card} gewählt, und die Wahl ist endgültig. Jetzt ist dein Gegner dran.`,
    spent: (card) => `Deine ${card} hast du schon gespielt. Wähle eine Karte, die du noch hast.`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Diese Runde ist vorbei. Wähle eine Karte für den neuen Preis.',
    tooManyOpen:
      'Du hast zehn Taktik-Partien eröffnet. Beende eine oder gib sie auf, bevor du die nächste startest.',
    asked: 'Zum Aufgeben bestätige es am Brett.',
    notAsked: 'Das kann nur beantworten, wer **Aufgeben** gedrückt hat.',
  },
  stats: {
    ...base.stats,
    rating: 'Wertung',
    ratings: 'Taktik-Wertung',
    ratingLists: 'Wertungszahlen in Taktik, die auf 1000 zurückgehen',
    ratingRule: 'Alle beginnen bei 1000 und stehen nach drei Partien gegen Menschen in der Liste.',
    noRatings:
      'Hier hat noch niemand drei Taktik-Partien gegen Menschen gespielt. Tippe `/war mode:tactics` und wähle jemanden aus!',
  },
  help: {
    ...base.help,
    tactics: {
      title: 'Taktik',
      pitch: 'Krieg mit Kartenwahl: Durchschaue deinen Gegner.',
      rules: [
        'Tippe `/war`, um alle herauszufordern, oder `/war mode:tactics` mit einem `opponent`. Wähle dich selbst für den Computer. Tippst du die Herausforderung erneut, kommt das Brett zu dir.',
        RULES,
        'Ihr könnt euch Tage Zeit lassen: Ich pinge dich, wenn du am Zug bist, und `/snap games` zeigt deine Partien. Nach 12 Stunden schickt **Sieg fordern** einen letzten Aufruf, und 12 Stunden später gewinnt es. Nach 14 Tagen ohne Zug verfällt die Partie.',
        'Die ersten drei Partien eines Paars am Tag werden gewertet, sobald beide eine Karte gespielt haben: `/snap leaderboard game:war`.',
      ],
    },
  },
};
