// Nobody can answer a passkey prompt in a hidden browser. Declining it at once, as a person could, lets the page offer its other ways.
// A request that only waits in a field's autofill list is left waiting.
if (globalThis.CredentialsContainer) {
  const { error } = console;
  for (const name of /** @type {const} */ (["get", "create"])) {
    /** @type {(ask: Function, self: unknown, args: any[]) => unknown} */
    const tabwardenDecline = (ask, self, args) => {
      if (!args[0]?.publicKey || args[0].mediation === "conditional") return Reflect.apply(ask, self, args);
      error("The page asked for a passkey, and Tabwarden declined. Use another way, or have a person take over.");
      return Promise.reject(new DOMException("The operation either timed out or was not allowed.", "NotAllowedError"));
    };
    Reflect.set(CredentialsContainer.prototype, name, new Proxy(CredentialsContainer.prototype[name], { apply: tabwardenDecline }));
  }
}
