package dev.lockbench.testbed.proxy;

/** Sees a link's traffic and decides its fate. Called on the proxy's thread: it must not block. */
public interface Tap {
  /** Lets everything pass. */
  Tap NONE = new Tap() {};

  default Fate onRequest(Exchange exchange) {
    return Fate.Plain.PASS;
  }

  /** A connection was closed, and what was under way on it is abandoned. */
  default void onClose() {}

  /** Called for messages too. */
  default Fate onReply(Exchange exchange) {
    return Fate.Plain.PASS;
  }
}
