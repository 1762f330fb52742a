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
    claim: 'Sieg fordern',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Taktik: Herausforderung',
    challenge: (challenger, opponent) => `${challenger} fordert ${opponent} zu Krieg mit Kartenwahl heraus.`,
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
    bothChoose: 'Beide wählen eine Karte',
    yourTurn: 'Wähle deine Karte',
    hasChosen: (name) => `${name} hat gewählt`,
    resigning: (name) => `${name}, aufgeben?`,
    topRows: (name) => `Obere zwei Reihen: ${name}`,
  },
  final: {
    ...base.final,
    gaveUp: (name) => `${name} hat aufgegeben.`,
    claimed: (name) => `${name} hat nicht gewählt, und der Sieg wurde gefordert.`,
  },
  replies: {
    ...base.replies,
    chosen: (card) =>
      `Du hast deine ${card} gewählt, und die Wahl ist endgültig. Jetzt ist dein Gegner dran.`,
    spent: (card) => `Deine ${card} hast du schon gespielt. Wähle eine Karte, die du noch hast.`,
    claimFrom: (when) => `Dein Gegner hat fünf Minuten für die Wahl.\nDu kannst den Sieg fordern: ${when}`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'Diese Runde ist vorbei. Wähle eine Karte für den neuen Preis.',
    chooseFirst:
      'Wähle zuerst deine Karte. Wählt dein Gegner dann fünf Minuten lang nicht, kannst du den Sieg fordern.',
    tooManyOpen:
      'Du hast zehn Taktik-Partien eröffnet. Beende eine oder gib sie auf, bevor du die nächste startest.',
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
        'Tippe `/war mode:tactics` und wähle als `opponent` eine Person, oder dich selbst für den Computer. Es läuft keine Uhr, ihr könnt euch Tage Zeit lassen. Tippe es erneut, um das Brett zurückzuholen.',
        RULES,
        'Hat dein Gegner fünf Minuten nach dir noch nicht gewählt, kannst du **Sieg fordern** drücken. Partien zwischen Menschen werden gewertet: `/snap leaderboard game:war`.',
      ],
    },
  },
};
