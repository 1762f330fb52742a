import type { MatchRule } from '../../../core/games/match-rules.ts';

/**
 * A `hint` stands under each flip and must fit one row of a phone, after a card if its rule looks back. A `match`
 * finishes the sentence "Press Snap! when you see".
 */
export type RuleLines = Record<MatchRule, { hint: string; match: string }>;

export const rules: RuleLines = {
  pair: { hint: 'Same rank twice? Snap!', match: 'two cards of one rank' },
  suit: { hint: 'Three of a suit? Snap!', match: 'three or more cards of one suit' },
  run: {
    hint: 'Two ranks in a row? Snap!',
    match: 'two ranks in a row, such as 8 and 9, or K and A (but not A and 2)',
  },
  twelve: { hint: 'Two that make 12? Snap!', match: 'two cards that add up to 12' },
  rainbow: { hint: 'All four suits? Snap!', match: 'all four suits among the five cards' },
  six: { hint: 'Same rank twice? Snap!', match: 'two of one rank among the six cards' },
  twins: {
    hint: 'Same rank and colour? Snap!',
    match: 'two cards of one rank that are both red (hearts, diamonds) or both black (spades, clubs)',
  },
  ends: { hint: 'Ends of one rank? Snap!', match: 'the same rank on the first and the last card' },
  rising: { hint: 'Rising ranks? Snap!', match: 'ranks that rise from left to right (A is highest)' },
  ten: { hint: 'Neighbours make 10? Snap!', match: 'two cards side by side that add up to 10' },
  crown: {
    hint: 'Highest is red? Snap!',
    match: 'a red card (heart, diamond) as the highest (A is highest)',
  },
  echo: {
    hint: 'That rank again? Snap!',
    match: 'a card of the same rank as the last card of the flip before',
  },
  touch: { hint: 'A suit side by side? Snap!', match: 'two cards of one suit side by side' },
  stairs: {
    hint: 'Three in a row? Snap!',
    match: 'three ranks in a row, in any order, such as 5, 3 and 4 (A is highest)',
  },
  neighbours: { hint: 'Pair side by side? Snap!', match: 'two cards of one rank side by side' },
  peak: { hint: 'Middle is highest? Snap!', match: 'the highest card in the middle (A is highest)' },
  twenty: { hint: 'All three make 20? Snap!', match: 'three cards that add up to exactly 20' },
  court: {
    hint: 'JQK: two of a colour? Snap!',
    match: 'two picture cards (J, Q, K) that are both red (hearts, diamonds) or both black (spades, clubs)',
  },
  follow: {
    hint: 'That suit first? Snap!',
    match: 'a first card of the same suit as the last card of the flip before',
  },
  frame: { hint: 'Ends of one suit? Snap!', match: 'the same suit on the first and the last card' },
  evens: { hint: 'Exactly two even? Snap!', match: 'exactly two even numbers' },
  sandwich: {
    hint: 'Pair, one between? Snap!',
    match: 'two cards of one rank with exactly one card between them',
  },
  falling: { hint: 'Falling ranks? Snap!', match: 'ranks that fall from left to right (A is highest)' },
  sum: { hint: 'Two make the third? Snap!', match: 'one card that is the sum of the other two' },
  opposites: {
    hint: 'Red and black pair? Snap!',
    match: 'two cards of one rank, one red (heart, diamond) and one black (spade, club)',
  },
  void: {
    hint: 'That suit gone? Snap!',
    match: 'no card of the same suit as the last card of the flip before',
  },
  between: {
    hint: 'Middle in between? Snap!',
    match: 'a middle card whose rank lies between the other two (A is highest)',
  },
  balance: {
    hint: 'Equal halves? Snap!',
    match: 'two cards on the left that add up to the same as the two on the right',
  },
};
