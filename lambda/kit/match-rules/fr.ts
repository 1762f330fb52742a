import type { RuleLines } from './en.ts';

export const rules: RuleLines = {
  pair: { hint: 'Une paire ? Snap !', match: 'deux cartes de même valeur' },
  suit: { hint: 'Trois fois un signe ? Snap !', match: 'au moins trois cartes du même signe' },
  run: {
    hint: 'Deux à la suite ? Snap !',
    match: 'deux valeurs qui se suivent, comme 8 et 9, ou K et A (mais pas A et 2)',
  },
  twelve: { hint: 'Deux font 12 ? Snap !', match: 'deux cartes dont la somme fait 12' },
  rainbow: { hint: 'Les quatre signes ? Snap !', match: 'les quatre signes parmi les cinq cartes' },
  six: { hint: 'Une paire ? Snap !', match: 'deux de même valeur parmi les six cartes' },
  twins: {
    hint: 'Paire unicolore ? Snap !',
    match: 'deux cartes de même valeur, toutes deux rouges (cœur, carreau) ou noires (pique, trèfle)',
  },
  ends: { hint: 'Paire aux bouts ? Snap !', match: 'la même valeur sur la première et la dernière carte' },
  rising: {
    hint: 'Ça monte ? Snap !',
    match: 'des valeurs qui montent de gauche à droite (A est la plus haute)',
  },
  ten: { hint: 'Voisines font 10 ? Snap !', match: 'deux cartes côte à côte dont la somme fait 10' },
  crown: {
    hint: 'Plus haute rouge ? Snap !',
    match: 'que la carte la plus haute est rouge (cœur, carreau ; A est la plus haute)',
  },
  echo: {
    hint: 'Cette valeur ? Snap !',
    match: 'une carte de même valeur que la dernière du tour précédent',
  },
  touch: { hint: 'Signe côte à côte ? Snap !', match: 'deux cartes du même signe côte à côte' },
  stairs: {
    hint: 'Trois à la suite ? Snap !',
    match: 'trois valeurs qui se suivent, dans n’importe quel ordre, comme 5, 3 et 4 (A est la plus haute)',
  },
  neighbours: { hint: 'Paire côte à côte ? Snap !', match: 'deux cartes de même valeur côte à côte' },
  peak: {
    hint: 'Sommet au milieu ? Snap !',
    match: 'la carte la plus haute au milieu (A est la plus haute)',
  },
  twenty: { hint: 'Total de 20 ? Snap !', match: 'trois cartes dont la somme fait exactement 20' },
  court: {
    hint: 'Figures unicolores ? Snap !',
    match: 'deux figures (J, Q, K), toutes deux rouges (cœur, carreau) ou noires (pique, trèfle)',
  },
  follow: {
    hint: 'Signe en tête ? Snap !',
    match: 'une première carte du même signe que la dernière du tour précédent',
  },
  frame: { hint: 'Un signe aux bouts ? Snap !', match: 'le même signe sur la première et la dernière carte' },
  evens: { hint: 'Juste deux pairs ? Snap !', match: 'exactement deux nombres pairs' },
  sandwich: {
    hint: 'Paire en sandwich ? Snap !',
    match: 'deux cartes de même valeur séparées par une seule carte',
  },
  falling: {
    hint: 'Ça descend ? Snap !',
    match: 'des valeurs qui descendent de gauche à droite (A est la plus haute)',
  },
  sum: { hint: 'L’une est la somme ? Snap !', match: 'une carte qui est la somme des deux autres' },
  opposites: {
    hint: 'Paire bicolore ? Snap !',
    match: 'deux cartes de même valeur, une rouge (cœur, carreau) et une noire (pique, trèfle)',
  },
  void: {
    hint: 'Signe absent ? Snap !',
    match: 'qu’aucune carte n’est du même signe que la dernière du tour précédent',
  },
  between: {
    hint: 'Milieu entre deux ? Snap !',
    match: 'une carte du milieu dont la valeur est entre les deux autres (A est la plus haute)',
  },
  balance: {
    hint: 'Moitiés égales ? Snap !',
    match: 'que les deux cartes de gauche font la même somme que les deux de droite',
  },
};
