import type { Random } from './random.ts';

/** A first-in, first-out queue of fixed capacity. */
export interface PrimQ<T> {
  /** Adds at the back. Returns `false`, and changes nothing, when full. */
  addItem(item: T): boolean;
  /** Removes and returns the oldest item, or `null` when empty. */
  removeItem(): T | null;
  /** The oldest item, or `null` when empty. */
  top(): T | null;
  full(): boolean;
  empty(): boolean;
  size(): number;
  clear(): void;
}

export interface Reorder {
  reverse(): void;
  /** Moves the last item to the front. */
  shiftRight(): void;
  /** Moves the first item to the back. */
  shiftLeft(): void;
  /** Makes every order equally likely. `random` defaults to `Math.random`. */
  shuffle(random?: Random): void;
}

/** The array is allocated up front, so a capacity has a ceiling. */
export const MAX_CAPACITY = 10_000_000;

/** A queue on one array, used as a ring. It never resizes. */
export class MultiDS<T> implements PrimQ<T>, Reorder, Iterable<T> {
  private readonly slots: (T | undefined)[];
  private head = 0;
  private count = 0;

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 0 || capacity > MAX_CAPACITY) {
      throw new RangeError(
        `capacity must be a whole number from 0 to ${MAX_CAPACITY}, not ${show(capacity)}`,
      );
    }
    this.slots = new Array(capacity);
  }

  /** The item `index` places behind the oldest, leaving the order alone. */
  static getItem<T>(container: MultiDS<T>, index: number): T {
    if (!(container instanceof MultiDS)) throw new TypeError('getItem takes a MultiDS and an index');
    return container.slots[container.occupiedSlot(index)] as T;
  }

  /** Replaces the item `index` places behind the oldest. */
  static setItem<T>(container: MultiDS<T>, index: number, item: T): void {
    container.slots[container.occupiedSlot(index)] = item;
  }

  get capacity(): number {
    return this.slots.length;
  }

  addItem(item: T): boolean {
    if (this.full()) return false;
    this.slots[this.slot(this.count++)] = item;
    return true;
  }

  removeItem(): T | null {
    if (this.empty()) return null;
    const item = this.slots[this.head] as T;
    this.slots[this.head] = undefined;
    this.head = this.slot(1);
    this.count--;
    return item;
  }

  top(): T | null {
    return this.empty() ? null : (this.slots[this.head] as T);
  }

  /** The newest item, or `null` when empty. */
  last(): T | null {
    return this.empty() ? null : (this.slots[this.slot(this.count - 1)] as T);
  }

  full(): boolean {
    return this.count === this.slots.length;
  }

  empty(): boolean {
    return this.count === 0;
  }

  size(): number {
    return this.count;
  }

  clear(): void {
    while (!this.empty()) this.removeItem();
  }

  reverse(): void {
    for (let front = 0, back = this.count - 1; front < back; front++, back--) this.swap(front, back);
  }

  shiftRight(): void {
    if (this.empty()) return;
    const last = this.slot(this.count - 1);
    const item = this.slots[last];
    this.slots[last] = undefined;
    this.head = this.slot(this.slots.length - 1);
    this.slots[this.head] = item;
  }

  shiftLeft(): void {
    if (!this.empty()) this.addItem(this.removeItem() as T);
  }

  /** Fisher-Yates, from the back. Every seed's deal depends on this order of draws. */
  shuffle(random: Random = Math.random): void {
    for (let place = this.count - 1; place > 0; place--) {
      const draw = random();
      if (!(draw >= 0 && draw < 1)) {
        throw new RangeError(`random must return a number from 0 up to 1, not ${show(draw)}`);
      }
      this.swap(place, Math.floor(draw * (place + 1)));
    }
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let place = 0; place < this.count; place++) yield this.slots[this.slot(place)] as T;
  }

  toString(): string {
    let text = 'Contents:\n';
    for (const item of this) text += `${String(item)} `;
    return text;
  }

  private slot(place: number): number {
    const slot = this.head + place;
    return slot < this.slots.length ? slot : slot - this.slots.length;
  }

  private occupiedSlot(index: number): number {
    if (!Number.isInteger(index) || index < 0 || index >= this.count) {
      throw new RangeError(`there is no item at index ${show(index)}: the size is ${this.count}`);
    }
    return this.slot(index);
  }

  private swap(place: number, otherPlace: number): void {
    const slot = this.slot(place);
    const otherSlot = this.slot(otherPlace);
    const item = this.slots[slot];
    this.slots[slot] = this.slots[otherSlot];
    this.slots[otherSlot] = item;
  }
}

function show(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
