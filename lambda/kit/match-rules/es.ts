import type { RuleLines } from './en.ts';

export const rules: RuleLines = {
  pair: { hint: '¿Dos iguales? ¡Snap!', match: 'dos cartas del mismo valor' },
  suit: { hint: '¿Tres de un palo? ¡Snap!', match: 'tres o más cartas del mismo palo' },
  run: {
    hint: '¿Dos seguidas? ¡Snap!',
    match: 'dos valores seguidos, como 8 y 9, o K y A (pero no A y 2)',
  },
  twelve: { hint: '¿Dos suman 12? ¡Snap!', match: 'dos cartas que suman 12' },
  rainbow: { hint: '¿Los cuatro palos? ¡Snap!', match: 'los cuatro palos entre las cinco cartas' },
  six: { hint: '¿Dos iguales? ¡Snap!', match: 'dos del mismo valor entre las seis cartas' },
  twins: {
    hint: '¿Pareja de un color? ¡Snap!',
    match: 'dos cartas del mismo valor, ambas rojas (corazones, diamantes) o ambas negras (picas, tréboles)',
  },
  ends: { hint: '¿Extremos iguales? ¡Snap!', match: 'el mismo valor en la primera carta y en la última' },
  rising: {
    hint: '¿Valores que suben? ¡Snap!',
    match: 'valores que suben de izquierda a derecha (A es el más alto)',
  },
  ten: { hint: '¿Vecinas suman 10? ¡Snap!', match: 'dos cartas juntas que suman 10' },
  crown: {
    hint: '¿La mayor es roja? ¡Snap!',
    match: 'que la carta más alta es roja (corazones, diamantes; A es la más alta)',
  },
  echo: { hint: '¿Ese valor? ¡Snap!', match: 'una carta del mismo valor que la última de la ronda anterior' },
  touch: { hint: '¿Vecinas de un palo? ¡Snap!', match: 'dos cartas juntas del mismo palo' },
  stairs: {
    hint: '¿Tres seguidas? ¡Snap!',
    match: 'tres valores seguidos, en cualquier orden, como 5, 3 y 4 (A es el más alto)',
  },
  neighbours: { hint: '¿Pareja junta? ¡Snap!', match: 'dos cartas juntas del mismo valor' },
  peak: { hint: '¿La mayor en medio? ¡Snap!', match: 'la carta más alta en el centro (A es la más alta)' },
  twenty: { hint: '¿Suman 20? ¡Snap!', match: 'tres cartas que suman justo 20' },
  court: {
    hint: '¿JQK: 2 de un color? ¡Snap!',
    match: 'dos figuras (J, Q, K), ambas rojas (corazones, diamantes) o ambas negras (picas, tréboles)',
  },
  follow: {
    hint: '¿Abre ese palo? ¡Snap!',
    match: 'una primera carta del mismo palo que la última de la ronda anterior',
  },
  frame: { hint: '¿Extremos de un palo? ¡Snap!', match: 'el mismo palo en la primera carta y en la última' },
  evens: { hint: '¿Justo dos pares? ¡Snap!', match: 'exactamente dos números pares' },
  sandwich: {
    hint: '¿Pareja y 1 en medio? ¡Snap!',
    match: 'dos cartas del mismo valor con una sola carta entre ellas',
  },
  falling: {
    hint: '¿Valores que bajan? ¡Snap!',
    match: 'valores que bajan de izquierda a derecha (A es el más alto)',
  },
  sum: { hint: '¿Una es la suma? ¡Snap!', match: 'una carta que es la suma de las otras dos' },
  opposites: {
    hint: '¿Pareja roja y negra? ¡Snap!',
    match: 'dos cartas del mismo valor, una roja (corazones, diamantes) y una negra (picas, tréboles)',
  },
  void: {
    hint: '¿Falta ese palo? ¡Snap!',
    match: 'que ninguna carta es del mismo palo que la última de la ronda anterior',
  },
  between: {
    hint: '¿Centro intermedio? ¡Snap!',
    match: 'una carta central cuyo valor está entre los de las otras dos (A es el más alto)',
  },
  balance: {
    hint: '¿Mitades iguales? ¡Snap!',
    match: 'que las dos cartas de la izquierda suman lo mismo que las dos de la derecha',
  },
};
