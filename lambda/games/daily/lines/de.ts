import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/de.ts';
import type { DailyLines } from './en.ts';

const { count } = numbersIn('de');

export const lines: DailyLines = {
  ...base,
  commands: {
    ...base.commands,
    daily: 'Die 20 Runden des Tages spielen, allein und im eigenen Tempo',
  },
  buttons: {
    ...base.buttons,
    pass: 'Weiter',
    practice: 'Üben',
    share: 'Teilen',
    play: 'Spielen',
    today: 'Heutiger Versuch',
    nextMistake: 'Nächster Fehler',
  },
  flip: {
    title: (number, flips) => `Runde ${number}/${flips}`,
    first: 'Die Zeit läuft.',
    right: 'Zuletzt richtig',
    wrong: (penalty) => `Zuletzt falsch: ${penalty}`,
    match: 'Ein Treffer',
    noMatch: 'Kein Treffer',
  },
  daily: {
    title: 'Snap des Tages',
    time: (ms) => `${(ms / 1000).toFixed(1).replace('.', ',')}s`,
    rule: (match) =>
      `20-mal werden Karten aufgedeckt. Siehst du **${match}**, drück **Snap!** Sonst drück **Weiter**.`,
    scoring:
      'Die kürzeste Gesamtzeit gewinnt, jeder Fehler kostet 10s. Mit **Starten** beginnt dein einziger Versuch für heute.',
    uncounted: 'Üben wird nicht gewertet.',
    mistakes: (amount) => count(amount, 'Fehler', 'Fehler'),
    place: 'Platz heute',
    placeYesterday: 'Platz gestern',
    best: 'Bestzeit der Regel',
    streak: 'Serie',
    longest: 'Längste Serie',
    played: 'Gespielte Tage',
    days: (amount) => count(amount, 'Tag', 'Tage'),
    next: (when) => `Nächstes Spiel: ${when}`,
    nextIsOpen: 'Das nächste Spiel ist offen.',
    fastest: 'Heute am schnellsten',
    yesterday: 'Sieg von gestern',
    empty: 'Hier hat heute noch niemand zu Ende gespielt. Mach den Anfang!',
    shared: 'Du hast dieses Ergebnis schon geteilt.',
    tooOld: 'Dieser Versuch galt für einen früheren Tag. Hier ist der heutige.',
  },
  help: {
    ...base.help,
    daily: {
      title: 'Täglich',
      pitch: 'Zwanzig Runden allein, im eigenen Tempo, jeden Tag mit neuer Regel.',
      rules: [
        'Tippe `/snap daily` für die Regel des Tages. Nur du siehst das Spiel. Antworte in 20 Runden mit **Snap!** bei einem Treffer, sonst mit **Weiter**.',
        'Du hast einen Versuch pro Tag, und der Tag wechselt um Mitternacht UTC. Tippe den Befehl erneut, um weiterzuspielen oder dein Ergebnis zu sehen. **Üben** kannst du beliebig oft.',
        '🏆 Die kürzeste Gesamtzeit gewinnt. Ein Fehler kostet 10s, eine Runde zählt höchstens 30s. Eine Serie verzeiht einen verpassten von sieben Tagen.',
      ],
    },
  },
};
