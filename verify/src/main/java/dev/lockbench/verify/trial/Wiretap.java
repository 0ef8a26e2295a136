package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.testbed.Node;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Fate;
import dev.lockbench.testbed.proxy.Frame;
import dev.lockbench.testbed.proxy.Tap;
import dev.lockbench.verify.record.Traffic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/** Records one client's lock commands, and springs the traps that are set for them. */
final class Wiretap implements Tap {
  /** What a sprung trap does. */
  interface Spring {
    Fate apply(Trap trap, Exchange exchange, boolean atReply);
  }

  /** What client libraries send for their own sake, at times of their own. */
  private static final Set<String> HOUSEKEEPING =
      Set.of(
          "HELLO",
          "AUTH",
          "SELECT",
          "CLIENT",
          "PING",
          "ECHO",
          "INFO",
          "CLUSTER",
          "SENTINEL",
          "COMMAND",
          "CONFIG",
          "READONLY",
          "READWRITE",
          "ASKING",
          "ROLE",
          "QUIT");

  /** A lock that spins could otherwise fill the heap. */
  private static final int MAX_RECORDED = 50_000;

  private final String client;
  private final Scene scene;
  private final Spring spring;
  private final List<Trap> traps = new CopyOnWriteArrayList<>();
  private final List<Exchange> exchanges = new ArrayList<>();
  private volatile long lastRequest = System.nanoTime() - Duration.ofDays(1).toNanos();

  Wiretap(String client, Scene scene, Spring spring) {
    this.client = client;
    this.scene = scene;
    this.spring = spring;
  }

  /** EVAL and EVALSHA are one, since clients fall back from one to the other. */
  static String signature(Exchange exchange) {
    return exchange.isMessage()
        ? Aim.MESSAGE
        : exchange.name().replace("EVALSHA", "EVAL") + "/" + exchange.arguments();
  }

  static Traffic snapshot(String client, Exchange exchange) {
    Frame reply = exchange.reply();
    return new Traffic(
        client,
        exchange.node(),
        signature(exchange),
        exchange.words(),
        exchange.sent(),
        exchange.applied(),
        exchange.answered(),
        reply == null ? "" : reply.show(),
        reply != null && reply.isError());
  }

  @Override
  public Fate onRequest(Exchange command) {
    lastRequest = command.sent();
    if (command.name().equals("EVAL") && command.arguments() > 0) {
      scene.stage.noteScript(command.words().get(1));
    } else if (command.name().equals("SCRIPT") && command.arguments() == 2) {
      scene.stage.noteScript(command.words().get(2));
    }
    return isHousekeeping(command) ? Fate.Plain.PASS : inspect(command, false);
  }

  @Override
  public Fate onReply(Exchange exchange) {
    return isHousekeeping(exchange) || isOverheard(exchange)
        ? Fate.Plain.PASS
        : inspect(exchange, true);
  }

  @Override
  public void onClose() {
    scene.bell.ring();
  }

  void arm(Trap trap) {
    traps.add(trap);
  }

  void disarm() {
    traps.clear();
  }

  /** How long ago the client last sent anything, housekeeping included. */
  Duration silence() {
    return Duration.ofNanos(System.nanoTime() - lastRequest);
  }

  boolean hasWaitingTrap() {
    return traps.stream().anyMatch(trap -> !trap.hasSprung());
  }

  /** What reached the proxy from that moment on. */
  synchronized List<Exchange> since(long time) {
    int from = exchanges.size();
    while (from > 0 && exchanges.get(from - 1).sent() >= time) {
      from--;
    }
    return List.copyOf(exchanges.subList(from, exchanges.size()));
  }

  List<Traffic> trafficSince(long time) {
    return since(time).stream().map(exchange -> snapshot(client, exchange)).toList();
  }

  private boolean isHousekeeping(Exchange exchange) {
    return HOUSEKEEPING.contains(exchange.name())
        || scene.deployment.nodes().get(exchange.node()).role() == Node.Role.SENTINEL;
  }

  /** A pattern or a shared channel also brings the messages of trials that run beside this one. */
  private boolean isOverheard(Exchange exchange) {
    Frame message = exchange.reply();
    return exchange.isMessage()
        && message != null
        && TrialKeys.nameOnlyOthers(message.items().stream().map(Frame::text).toList(), scene.key);
  }

  private Fate inspect(Exchange exchange, boolean atReply) {
    if (!atReply || exchange.isMessage()) {
      record(exchange);
    }
    Fate fate = Fate.Plain.PASS;
    for (Trap trap : traps) {
      if ((atReply ? trap.springsOnReply(exchange) : trap.springsOnRequest(exchange))
          && fate == Fate.Plain.PASS) {
        fate = spring.apply(trap, exchange, atReply);
        trap.markSprung();
      }
    }
    scene.bell.ring();
    return fate;
  }

  private synchronized void record(Exchange exchange) {
    if (exchanges.size() < MAX_RECORDED) {
      exchanges.add(exchange);
    }
  }
}
