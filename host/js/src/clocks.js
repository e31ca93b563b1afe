// The `wasi:clocks` imports.

export const CLOCKS = {
  'wasi:clocks/monotonic-clock': { now: () => BigInt(Math.round(performance.now() * 1e6)) },
  'wasi:clocks/wall-clock': {
    now() {
      const ms = Date.now();
      return { seconds: BigInt(Math.floor(ms / 1000)), nanoseconds: (ms % 1000) * 1e6 };
    },
  },
};
