import { lines as base } from '../../languages/de.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { rules } from '../match-rules/de.ts';
import type { KitLines } from './en.ts';

const { count } = numbersIn('de');
const cards = (amount: number): string => count(amount, 'Karte', 'Karten');

export const lines: KitLines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Jemanden zu Krieg herausfordern',
    pace: 'Wie lange eine Runde dauert: 2, 3 oder 6 Sekunden',
    opponent: 'Dein Gegner (Standard: wer will); wähle dich selbst für den Computer',
  },
  buttons: {
    ...base.buttons,
    join: 'Mitspielen',
    leave: 'Verlassen',
    start: 'Starten',
    accept: 'Annehmen',
    decline: 'Ablehnen',
    nextWar: 'Nächster Krieg',
    nextSnap: 'Nächster Snap',
    computer: 'Gegen den Computer',
    withdraw: 'Zurückziehen',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'Krieg: Herausforderung',
    challenge: (challenger, opponent) => `${challenger} fordert ${opponent} zu Krieg heraus.`,
    lapses: (when) => `Frist: ${when}`,
    openChallenge: (challenger) => `${challenger} fordert alle zu Krieg heraus.`,
  },
  rules,
  ready: {
    title: 'Mach dich bereit',
  },
  round: {
    title: (round, rounds) => `Runde ${round}/${rounds}`,
    snaps: (name) => `Snap für ${name}!`,
    missed: 'Paar verpasst',
  },
  final: {
    ...base.final,
    rounds: (played) => `Runde ${played} war die letzte.`,
    stopped: (played) => `Nach Runde ${played} beendet. Zählt nicht für die Statistik.`,
    fastest: (name, time) => `Schnellster Snap: ${name}, ${time}`,
    resigned: (name, played) => `${name} gab nach Runde ${played} auf.`,
    ranked: 'Gewertet: zählt für die Bestenliste.',
    unrankedOptions: (options) => `Ohne Wertung, wegen ${options}.`,
    wasReset: 'Ohne Wertung: Die Bestenliste wurde während des Spiels zurückgesetzt.',
    speedAlone: 'Die Rufe zählen trotzdem für die Tempo-Liste.',
    tooFewMatches: 'Ohne Wertung: Es gab weniger als drei Paare.',
    tooFewShouters: 'Ohne Wertung: Zwei Personen müssen je bei einem Paar rufen.',
  },
  refusals: {
    ...base.refusals,
    notSeated:
      'Du spielst in dieser Partie nicht mit. Nimm vor dem Start einen Platz, oder tippe danach `/snap start`.',
    alreadySeated: 'Du hast schon einen Platz.',
    started: 'Diese Partie läuft schon. Wenn du keinen Platz hast, spiel bei der nächsten mit.',
    notHost: 'Das kann nur, wer die Partie leitet.',
    notChallenged: 'Annehmen kann nur, wer herausgefordert wurde. Tippe `/war` für eine eigene Partie.',
    notAtWar: 'Das können nur die beiden Spielenden. Tippe `/war` für eine eigene Partie.',
    selfChallenge: 'Du kannst dich nicht selbst herausfordern, aber der Computer spielt mit.',
    botChallenge: 'Andere Bots spielen nicht mit, der Computer schon.',
    opponentGone:
      'Dein Gegner ist bei mir nicht mehr gespeichert. Tippe `/war` und wähle ihn für eine neue Partie.',
    hostsTooMany: 'Du leitest schon drei Partien. Beende eine, bevor du die nächste startest.',
    alreadyChallenged: 'Du hast diese Person schon herausgefordert. Warte auf ihre Antwort.',
    taken: 'Jemand anderes hat angenommen. Tippe `/war` für eine eigene Herausforderung.',
    ownChallenge: 'Das ist deine eigene Herausforderung. Warte, bis jemand annimmt.',
    alreadyPlaying: 'Ihr beide habt schon eine Partie. `/snap games` führt dich hin.',
    shutOut: 'Diese Person sieht diesen Kanal nicht. Tippe den Befehl in einem gemeinsamen Kanal.',
  },
  stats: {
    ...base.stats,
    war: (won, lost, drawn) => `${won} gewonnen, ${lost} verloren, ${drawn} unentschieden`,
    games: 'Partien',
    wins: 'Siege',
    snaps: 'Snaps',
    wrongShouts: 'Falsche Rufe',
    best: 'Beste Reaktion',
    mean: 'Mittlere Reaktion',
    winCount: (amount) => count(amount, 'Sieg', 'Siege'),
    raceLists: 'Gewertete Siege und Tempo in Rennen und Partys',
    mostWins: 'Gewertete Siege',
    fastest: 'Tempo',
    speedRule:
      'Tempo ist das Mittel aus mindestens zehn richtigen Rufen. Jeder falsche erhöht die Summe um 5s.',
  },
};
