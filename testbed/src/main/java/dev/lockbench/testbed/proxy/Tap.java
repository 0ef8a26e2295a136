package dev.lockbench.testbed.proxy;

/** Sees a link's traffic and decides its fate. Called on the proxy's thread: it must not block. */
public interface Tap {
  /** Lets everything pass. */
  Tap NONE = new Tap() {};

  default Fate onRequest(Exchange exchange) {
    return Fate.Plain.PASS;
  }

  /** Called for messages too. */
  default Fate onReply(Exchange exchange) {
    return Fate.Plain.PASS;
  }
}
