/** Any smaller, and scrolling is the lesser evil. */
const LEAST_ZOOM = 0.5;

/** Shrinks what stands above each board's buttons, until the whole board is at most `height` tall. */
export function fitBoards(boards: HTMLElement[], height: number): void {
  for (const board of boards) board.style.removeProperty('--zoom');
  // All are measured before any is changed, so that the page is laid out once.
  const zooms = boards.map((board) => {
    const body = (board.querySelector('.body') as HTMLElement).offsetHeight;
    return Math.max(LEAST_ZOOM, 1 - (board.offsetHeight - height) / body);
  });
  for (const [place, zoom] of zooms.entries()) {
    // Rounded down, since lines are rounded up to whole pixels.
    if (zoom < 1) boards[place]?.style.setProperty('--zoom', String(Math.floor(zoom * 50 - 0.5) / 50));
  }
}
