import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/de.ts';
import type { DailyLines } from './en.ts';

const { count, plural } = numbersIn('de');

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
    rule: (match) => `Siehst du **${match}**, drück **Snap!** Sonst drück **Weiter**.`,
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
    lists: 'Die Listen des Tagesspiels: heute, gestern und die Punkte dieses und des letzten Monats',
    before: (card) => `Angenommen, das war ${card}:`,
    labelled: (label, value) => `${label}: **${value}**`,
    ownCards: 'Alle bekommen 20 Runden mit eigenen Karten.',
    forgiven: (slowest, counted) => `Langsamste Runde: ${slowest}, gezählt als ${counted}`,
    placed: (place) => `Nr. ${place}`,
    latest: 'Letzte Zeit',
    fastestEver: 'Bestzeit',
    tooOldToShare: 'Dieses Ergebnis ist von einem früheren Tag und lässt sich nicht mehr teilen.',
    replaced: 'Diese Übung wurde durch eine neuere ersetzt.',
    notPlayed: 'Du hast den Snap des Tages noch nicht gespielt.',
    hasPlayed: 'Du hast den Snap des Tages gespielt.',
  },
  unlisted: {
    keptOff: 'Nicht gelistet: Ein Admin hält dich von den Listen dieses Servers fern.',
    reset: 'Nicht gelistet: Ein Admin hat die Liste nach Beginn dieses Versuchs zurückgesetzt.',
    forgotten: 'Nicht gelistet: Du hast deine Statistik nach Beginn dieses Versuchs gelöscht.',
    other: 'Nicht gelistet: Bei diesem Versuch warst du von den Listen ausgeschlossen.',
    beyond: 'Nicht in den Top 100',
  },
  streak: {
    forgiven: 'Ein verpasster Tag wurde verziehen.',
    ended: (days) => `Deine letzte Serie (${days}) ist zu Ende.`,
    lapses: (when) => `Wenn du nicht wieder spielst, endet sie ${when}.`,
    server: 'Serie des Servers',
  },
  monthly: {
    points: (amount, shown) => `${shown} ${plural(amount, 'Punkt', 'Punkte')}`,
    counting: (days) => `Deine besten 15 Tage zählen. Du hast ${days}, also zählt der nächste voll.`,
    toBeat: (points) => `Deine besten 15 Tage zählen. Ein weiterer muss ${points} übertreffen.`,
    rule: 'Punkte der jeweils besten 15 Tage. ⭐ an 20 Tagen gespielt.',
    champions: 'Champions',
    champion: 'Champion',
    settles: (when) => `Der Monat wird ${when} entschieden.`,
    empty: (month) =>
      `Für ${month} steht hier niemand auf der Liste des Tagesspiels. Gib \`/snap daily\` ein und spiel das heutige.`,
  },
  morning: {
    rule: (match) => `Heute heißt es Snap!, wenn du Folgendes siehst: **${match}**.`,
    players: (amount, shown) => `${shown} ${plural(amount, 'Person hat', 'Personen haben')} gespielt.`,
  },
  help: {
    ...base.help,
    daily: {
      title: 'Täglich',
      pitch: 'Zwanzig Runden allein, im eigenen Tempo, jeden Tag mit neuer Regel.',
      rules: [
        'Tippe `/snap daily` für die Regel des Tages. Nur du siehst das Spiel. Antworte in 20 Runden mit **Snap!** bei einem Treffer, sonst mit **Weiter**.',
        'Du hast einen Versuch pro Tag. Der Tag wechselt um Mitternacht UTC oder in der Zeitzone des Servers. Tippe den Befehl erneut, um weiterzuspielen oder dein Ergebnis zu sehen. **Üben** kannst du beliebig oft.',
        '🏆 Die kürzeste Gesamtzeit gewinnt. Ein Fehler kostet 10s, eine Runde zählt höchstens 30s. Deine langsamste Runde wird verziehen: Sie zählt wie der Median der anderen. Eine Serie verzeiht einen verpassten von sieben Tagen.',
        '👑 Ein Versuch bringt 6000 ÷ (60 + Sekunden) Punkte, und deine besten 15 Tage ergeben deinen Monat. Haben mindestens zwei gespielt, wird Champion, wer den Monat anführt. Für 20 gespielte Tage gibt es einen ⭐.',
      ],
    },
  },
};
