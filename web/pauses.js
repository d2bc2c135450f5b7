// Decides when the paused program goes on. src/base/page.h explains the pauses.

const TURN_EVERY_MS = 40;

export class Pauses {
  #resumedMs = performance.now();
  #channel = new MessageChannel(); // unlike a timer, a message is never delayed in a hidden tab
  stopped = false;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /** @param {() => void} resume */
  #resume(resume) {
    this.#resumedMs = performance.now();
    if (!this.stopped && !this.gl.isContextLost()) resume();
  }

  turnIsDue() {
    return performance.now() - this.#resumedMs > TURN_EVERY_MS;
  }

  /** @param {() => void} resume */
  giveTurn(resume) {
    this.#channel.port1.onmessage = () => this.#resume(resume);
    this.#channel.port2.postMessage(null);
  }

  /** @param {() => void} resume */
  waitForDisplay(resume) {
    requestAnimationFrame(() => this.#resume(resume));
  }

  /** @param {() => void} resume */
  waitForFence(resume) {
    const gl = this.gl;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    const poll = () => {
      if (!fence || gl.isContextLost()) return;
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) {
        setTimeout(poll, 2);
      } else {
        gl.deleteSync(fence);
        this.#resume(resume);
      }
    };
    setTimeout(poll, 2);
  }
}
