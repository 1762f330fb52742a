import type { RuleLines } from './en.ts';

export const rules: RuleLines = {
  pair: { hint: 'Zwei gleiche? Snap!', match: 'zwei Karten mit gleichem Wert' },
  suit: { hint: 'Dreimal ein Symbol? Snap!', match: 'drei oder mehr Karten mit gleichem Symbol' },
  run: {
    hint: 'Zwei Werte in Folge? Snap!',
    match: 'zwei Werte in Folge, etwa 8 und 9 oder K und A (aber nicht A und 2)',
  },
  twelve: { hint: 'Zwei ergeben 12? Snap!', match: 'zwei Karten, die zusammen 12 ergeben' },
  rainbow: { hint: 'Alle vier Symbole? Snap!', match: 'alle vier Symbole unter den fünf Karten' },
  six: { hint: 'Zwei gleiche? Snap!', match: 'zwei mit gleichem Wert unter den sechs Karten' },
  twins: {
    hint: 'Paar in einer Farbe? Snap!',
    match: 'zwei Karten mit gleichem Wert, beide rot (Herz, Karo) oder beide schwarz (Pik, Kreuz)',
  },
  ends: { hint: 'Außen gleicher Wert? Snap!', match: 'denselben Wert auf der ersten und der letzten Karte' },
  rising: {
    hint: 'Steigende Werte? Snap!',
    match: 'Werte, die von links nach rechts steigen (A ist am höchsten)',
  },
  ten: { hint: 'Nachbarn ergeben 10? Snap!', match: 'zwei Karten nebeneinander, die zusammen 10 ergeben' },
  crown: {
    hint: 'Höchste ist rot? Snap!',
    match: 'eine rote Karte (Herz, Karo) als höchste (A ist am höchsten)',
  },
  echo: {
    hint: 'Wert wieder da? Snap!',
    match: 'eine Karte mit demselben Wert wie die letzte Karte der Runde davor',
  },
  touch: { hint: 'Symbol als Nachbarn? Snap!', match: 'zwei Karten mit gleichem Symbol nebeneinander' },
  stairs: {
    hint: 'Drei Werte in Folge? Snap!',
    match: 'drei Werte in Folge, beliebig angeordnet, etwa 5, 3 und 4 (A ist am höchsten)',
  },
  neighbours: { hint: 'Paar nebeneinander? Snap!', match: 'zwei Karten mit gleichem Wert nebeneinander' },
  peak: { hint: 'Mitte am höchsten? Snap!', match: 'die höchste Karte in der Mitte (A ist am höchsten)' },
  twenty: { hint: 'Zusammen 20? Snap!', match: 'drei Karten, die zusammen genau 20 ergeben' },
  court: {
    hint: '2 Bilder, eine Farbe? Snap!',
    match: 'zwei Bildkarten (J, Q, K), beide rot (Herz, Karo) oder beide schwarz (Pik, Kreuz)',
  },
  follow: {
    hint: 'Symbol ganz vorn? Snap!',
    match: 'eine erste Karte mit demselben Symbol wie die letzte Karte der Runde davor',
  },
  frame: { hint: 'Außen ein Symbol? Snap!', match: 'dasselbe Symbol auf der ersten und der letzten Karte' },
  evens: { hint: 'Genau zwei gerade? Snap!', match: 'genau zwei gerade Zahlen' },
  sandwich: {
    hint: 'Paar, eine dazwischen? Snap!',
    match: 'zwei Karten mit gleichem Wert und genau einer Karte dazwischen',
  },
  falling: {
    hint: 'Fallende Werte? Snap!',
    match: 'Werte, die von links nach rechts fallen (A ist am höchsten)',
  },
  sum: { hint: 'Eine ist die Summe? Snap!', match: 'eine Karte, die die Summe der beiden anderen ist' },
  opposites: {
    hint: 'Paar rot und schwarz? Snap!',
    match: 'zwei Karten mit gleichem Wert, eine rot (Herz, Karo) und eine schwarz (Pik, Kreuz)',
  },
  void: {
    hint: 'Symbol fehlt? Snap!',
    match: 'keine Karte mit demselben Symbol wie die letzte Karte der Runde davor',
  },
  between: {
    hint: 'Mitte dazwischen? Snap!',
    match: 'eine mittlere Karte, deren Wert zwischen den beiden anderen liegt (A ist am höchsten)',
  },
  balance: {
    hint: 'Gleiche Hälften? Snap!',
    match: 'links zwei Karten mit derselben Summe wie die zwei rechts',
  },
};
