// Keeps a peer's calls, each with its answer and its time.

/** Returns `{ calls, record }`. A call that fails is kept too, and throws. */
export function callLog() {
  /** Each `{ name, input, text, ms }`. */
  const calls = [];
  async function record(name, input, send) {
    const [call, began] = [{ name, input }, performance.now()];
    calls.push(call);
    try {
      return (call.text = await send());
    } catch (error) {
      call.text = error.message;
      throw error;
    } finally {
      call.ms = performance.now() - began;
    }
  }
  return { calls, record };
}
