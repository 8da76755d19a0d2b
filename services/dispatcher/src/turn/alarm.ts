/** Lets a turn sleep until a time, or until something happens. A busy turn wakes thousands of times to one timer. */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private setFor = Infinity;
  private wake: () => void = () => undefined;

  /** It may end early. */
  sleepUntil(time: number, now: number): Promise<void> {
    if (time < this.setFor) {
      this.switchOff();
      this.setFor = time;
      this.timer = setTimeout(this.goOff, Math.max(Math.ceil(time - now), 1));
    }
    return new Promise((resolve) => (this.wake = resolve));
  }

  ring(): void {
    this.wake();
  }

  switchOff(): void {
    clearTimeout(this.timer);
    this.setFor = Infinity;
  }

  private readonly goOff = () => {
    this.setFor = Infinity;
    this.wake();
  };
}
