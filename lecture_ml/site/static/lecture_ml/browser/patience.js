// How long a job may run before it is taken for a loop. A slow device must not fail a right answer.

const LEAST_SECONDS = 30;
export const MOST_SECONDS = 90;
const IMPORTS = 30; // in units of `pace`; the heaviest solution needs about 6

export class Patience {
  /** The seconds that this device took to import NumPy and the package. No download is in it. */
  pace = 0;
  spent = new Map();

  secondsFor(request) {
    const usual = Math.max(LEAST_SECONDS, Math.ceil(IMPORTS * this.pace));
    return Math.min(MOST_SECONDS, Math.max(usual, 2 * (this.spent.get(request) ?? 0)));
  }

  /** A reader who tries the very same thing again believes in it, so it gets longer. */
  ranOut(request, seconds) {
    this.spent.set(request, seconds);
  }
}
