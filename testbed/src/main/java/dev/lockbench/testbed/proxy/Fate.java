package dev.lockbench.testbed.proxy;

/** What the proxy does with a request, a reply or a message. */
public sealed interface Fate {
  /** The fates that need no detail. */
  enum Plain implements Fate {
    PASS,
    /** Keeps it, and all behind it on that connection, until the link heals. */
    HOLD,
    /** Closes the connection in its place. */
    CUT,
    /** Loses it. Only for messages: clients match replies to requests by their order. */
    DROP
  }

  /** Answers a request with this error, and does not apply it. */
  record Refuse(String error) implements Fate {}
}
