// Plays the phases of an animation in turn, and can end it at any moment.

/** @typedef {{ milliseconds: number, draw: (share: number) => void }} Phase */

export function isMotionReduced() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Motion {
  constructor() {
    /** @type {{ phases: Phase[], frame: number, end: () => void } | null} */
    this.running = null;
  }

  /**
   * Every phase is drawn at its end, however the animation ends, and then `settle` is called.
   * @param {Phase[]} phases
   * @param {() => void} settle
   * @returns {Promise<void>}
   */
  play(phases, settle) {
    this.finish();
    return new Promise((resolve) => {
      const end = () => {
        settle();
        resolve();
      };
      const running = { phases: [...phases], frame: 0, end };
      let began = performance.now();
      const advance = () => {
        const now = performance.now();
        while (running.phases.length && now - began >= running.phases[0].milliseconds) {
          began += running.phases[0].milliseconds;
          running.phases.shift()?.draw(1);
        }
        if (!running.phases.length) return this.finish();
        running.phases[0].draw((now - began) / running.phases[0].milliseconds);
        running.frame = requestAnimationFrame(advance);
      };
      this.running = running;
      if (isMotionReduced()) this.finish();
      else advance();
    });
  }

  finish() {
    const { running } = this;
    if (!running) return;
    this.running = null;
    cancelAnimationFrame(running.frame);
    for (const phase of running.phases) phase.draw(1);
    running.end();
  }
}
