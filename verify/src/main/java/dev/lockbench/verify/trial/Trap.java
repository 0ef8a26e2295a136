package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fault that waits for its command. With nodes named, it springs once on each of them. */
final class Trap {
  private static final int ANY_NODE = -1;

  final Step.Inject injection;
  private final Aim aim;
  private final Map<Integer, Integer> seen = new HashMap<>();
  private final Set<Exchange> awaited = new HashSet<>();
  private volatile boolean sprung;

  Trap(Step.Inject injection, Aim aim) {
    this.injection = injection;
    this.aim = aim;
  }

  boolean hasSprung() {
    return sprung;
  }

  void markSprung() {
    sprung = true;
  }

  boolean springsOnRequest(Exchange command) {
    boolean hit = isTarget(command);
    if (hit && aim.atReply()) {
      awaited.add(command);
    }
    return hit && !aim.atReply();
  }

  boolean springsOnReply(Exchange exchange) {
    if (exchange.isMessage()) {
      return aim.command().equals(Aim.MESSAGE) && isTarget(exchange);
    }
    boolean hit = awaited.remove(exchange);
    if (hit && wasTurnedAway(exchange.reply())) {
      seen.merge(counterOf(exchange), -1, Integer::sum);
      return false;
    }
    return hit;
  }

  private boolean isTarget(Exchange exchange) {
    boolean matches =
        (aim.command().equals(Aim.ANY) || aim.command().equals(Wiretap.signature(exchange)))
            && (injection.nodes().isEmpty() || injection.nodes().contains(exchange.node()));
    return matches
        && (seen.merge(counterOf(exchange), 1, Integer::sum) == aim.occurrence()
            || aim.occurrence() == 0);
  }

  private int counterOf(Exchange exchange) {
    return injection.nodes().isEmpty() ? ANY_NODE : exchange.node();
  }

  /** Redis did not run it and the client will send it again, which is the one to strike. */
  private static boolean wasTurnedAway(@Nullable Frame reply) {
    return reply != null && reply.isError() && reply.text().matches("(NOSCRIPT|MOVED|ASK) .*");
  }
}
