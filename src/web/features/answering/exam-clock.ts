interface ClockReading {
  deadline_at: string | null;
  server_time: string;
}

/** `closing` is the last seconds, in which a pause before saving could cost words. */
type ClockPhase = 'untimed' | 'running' | 'closing' | 'over';

const TICK_MS = 100;
const CLOSING_SECONDS = 15;
const READ_EVERY_MS = { untimed: 10_000, running: 10_000, closing: 2000, over: 2000 };
/** By then the server has submitted, or there was nothing to submit and only a teacher can change that. */
const SETTLED_AFTER_MS = 30_000;
const JUMP_MS = 3000;

/** The time left by the server's clock, counted down between readings by a monotonic timer. */
export class ExamClock {
  readonly #read: () => Promise<ClockReading | null>;
  readonly #listeners = new Set<() => void>();
  /** The deadline on the scale of `performance.now()`. */
  #endsAt: number | null = null;
  #secondsLeft: number | null = null;
  #lastAsked = Number.NEGATIVE_INFINITY;
  #lastAnswered = Number.NEGATIVE_INFINITY;

  /** `read` gives null when the server cannot be asked. */
  constructor(first: ClockReading, read: () => Promise<ClockReading | null>) {
    this.#read = read;
    this.#set(first, performance.now());
  }

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  getSecondsLeft = () => this.#secondsLeft;

  getPhase = (): ClockPhase => {
    if (this.#secondsLeft === null) return 'untimed';
    if (this.#secondsLeft === 0) return 'over';
    return this.#secondsLeft <= CLOSING_SECONDS ? 'closing' : 'running';
  };

  /** Returns the way to stop. */
  run(): () => void {
    let last = { timer: performance.now(), date: Date.now() };
    const ticking = setInterval(() => {
      const now = { timer: performance.now(), date: Date.now() };
      // The timer may stand still while the device sleeps. A jump in the date is only a reason to ask the server.
      const slept = Math.abs(now.date - last.date - (now.timer - last.timer)) > JUMP_MS;
      last = now;
      const settled = this.#endsAt !== null && now.timer - this.#endsAt > SETTLED_AFTER_MS;
      const due = now.timer - this.#lastAsked >= READ_EVERY_MS[settled ? 'running' : this.getPhase()];
      if (slept || due) void this.sync();
      this.#count();
    }, TICK_MS);
    return () => clearInterval(ticking);
  }

  sync = async () => {
    const asked = performance.now();
    this.#lastAsked = asked;
    const reading = await this.#read();
    if (!reading || asked < this.#lastAnswered) return;
    this.#lastAnswered = asked;
    this.#set(reading, (asked + performance.now()) / 2);
  };

  #set({ deadline_at, server_time }: ClockReading, readAt: number) {
    this.#endsAt = deadline_at === null ? null : readAt + Date.parse(deadline_at) - Date.parse(server_time);
    this.#count();
  }

  #count() {
    const left = this.#endsAt === null ? null : Math.max(0, Math.ceil((this.#endsAt - performance.now()) / 1000));
    if (left === this.#secondsLeft) return;
    this.#secondsLeft = left;
    for (const listener of this.#listeners) listener();
  }
}
