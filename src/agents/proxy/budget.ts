/**
 * Lets requests go only as far as the budget would cover them all, if each cost the most that it may. One may always go
 * while there is money left and no other is under way, so the budget is passed by one request at most.
 */
export class Admission {
  readonly #left: () => number;
  readonly #underWay = new Set<{ most: number; ended: Promise<void> }>();

  constructor(left: () => number) {
    this.#left = left;
  }

  /** Waits for its turn. Returns what to call once it is counted, or undefined when the money is gone. */
  async enter(most: number): Promise<(() => void) | undefined> {
    while (this.#underWay.size > 0 && this.#promised() + most > this.#left())
      await Promise.race([...this.#underWay].map(({ ended }) => ended));
    if (this.#left() <= 0) return undefined;
    let end = (): void => {};
    const request = { most, ended: new Promise<void>((resolve) => (end = resolve)) };
    this.#underWay.add(request);
    return () => {
      this.#underWay.delete(request);
      end();
    };
  }

  #promised(): number {
    return [...this.#underWay].reduce((sum, { most }) => sum + most, 0);
  }
}
