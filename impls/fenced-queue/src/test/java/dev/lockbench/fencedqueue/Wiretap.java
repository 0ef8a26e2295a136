package dev.lockbench.fencedqueue;

import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Tap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Records a client's runs of the script, and aims a fault at the next of a kind. */
final class Wiretap implements Tap {
  static final String MESSAGE = "message";

  final List<String> ops = new CopyOnWriteArrayList<>();
  final Map<String, Fate> nextRequest = new ConcurrentHashMap<>();
  final Map<String, Fate> nextReply = new ConcurrentHashMap<>();

  @Override
  public Fate onRequest(Exchange exchange) {
    if (exchange.name().equals("EVALSHA")) {
      ops.add(op(exchange));
    }
    return take(nextRequest, exchange);
  }

  @Override
  public Fate onReply(Exchange exchange) {
    return take(nextReply, exchange);
  }

  private static Fate take(Map<String, Fate> fates, Exchange exchange) {
    Fate fate = fates.remove(exchange.isMessage() ? MESSAGE : op(exchange));
    return fate == null ? Fate.Plain.PASS : fate;
  }

  private static String op(Exchange exchange) {
    return exchange.name().equals("EVALSHA") ? exchange.words().get(4) : "";
  }
}
