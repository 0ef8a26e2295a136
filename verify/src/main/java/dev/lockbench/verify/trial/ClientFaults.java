package dev.lockbench.verify.trial;

import dev.lockbench.loader.Instance;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Step;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.testbed.proxy.Fate;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Starts and ends the faults of clients and of their network. */
final class ClientFaults {
  private final Scene scene;
  private final Cast cast;
  private final Instant trialStart = Instant.now();

  /** Signals take too long for the proxy's thread, so the trial's own thread sends them. */
  private final Queue<Runnable> signals = new ConcurrentLinkedQueue<>();

  /** For each client, the command at which an aimed fault holds it up. */
  private final Map<String, Exchange> heldAt = new ConcurrentHashMap<>();

  ClientFaults(Scene scene, Cast cast) {
    this.scene = scene;
    this.cast = cast;
  }

  void inject(Step.Inject injection) {
    Aim aim = injection.aim();
    if (aim != null) {
      cast.contender(injection.who()).wiretap.arm(new Trap(injection, aim));
    } else if (injection.fault() == Fault.INTERRUPT) {
      cast.actor(injection.who()).map(Actor::caller).ifPresent(Caller::interruptThisOrNextCall);
    } else {
      begin(injection, null, false);
      sendSignals();
    }
  }

  /** Called on the proxy's thread. */
  Fate spring(Trap trap, Exchange exchange, boolean atReply) {
    return begin(trap.injection, exchange, atReply);
  }

  void sendSignals() {
    for (Runnable signal = signals.poll(); signal != null; signal = signals.poll()) {
      signal.run();
    }
  }

  /** Whether a fault keeps the client's calls from returning, so that waiting would be in vain. */
  boolean holdsUp(Contender contender) {
    return contender.isPaused() || contender.hasCrashed() || heldAt.containsKey(contender.name);
  }

  Optional<Exchange> heldAt(Contender contender) {
    return Optional.ofNullable(heldAt.get(contender.name));
  }

  void skew(String who, Duration offset) {
    scene.faults.begin(
        Fault.CLOCK_SKEW,
        who,
        List.of(),
        "was " + offset.abs().toSeconds() + " s " + (offset.isNegative() ? "behind" : "ahead"));
    cast.contender(who).instance().ifPresent(instance -> instance.skewClock(offset));
  }

  void rewind(String who) {
    scene.faults.begin(Fault.CLOCK_SKEW, who, List.of(), "read the time of the trial's start");
    cast.contender(who).instance().ifPresent(instance -> instance.setClock(trialStart));
  }

  void heal(Contender contender) {
    // On the proxy's thread, so that no trap is springing meanwhile.
    scene.stage.proxy().onThread(contender.wiretap::disarm);
    sendSignals();
    if (contender.isPaused()) {
      contender.instance().ifPresent(Instance::resume);
    }
    if (scene.faults.any(span -> span.fault == Fault.CLOCK_SKEW)) {
      contender.instance().ifPresent(instance -> instance.skewClock(Duration.ZERO));
    }
    boolean nodeDown = scene.faults.any(span -> span.fault == Fault.NODE_DOWN);
    for (Contender other : nodeDown ? cast.all() : List.of(contender)) {
      if (!other.hasCrashed() && (other.equals(contender) || !holdsUp(other))) {
        other.link.heal();
      }
    }
    heldAt.remove(contender.name);
    scene.faults.end(
        span -> span.actor.startsWith(contender.name) || span.fault == Fault.NODE_DOWN);
    contender.setPaused(false);
  }

  private Fate begin(Step.Inject injection, @Nullable Exchange at, boolean atReply) {
    Contender victim = cast.contender(injection.who());
    Fault fault = injection.fault();
    if (victim.hasCrashed() || (victim.isPaused() && fault == Fault.PAUSE)) {
      return Fate.Plain.PASS;
    }
    List<Integer> everywhere = victim.link.allNodes();
    List<Integer> nodes = injection.nodes().isEmpty() ? everywhere : injection.nodes();
    String error = Objects.requireNonNullElse(injection.error(), "");
    var span =
        new FaultLog.Span(
            fault,
            fault == Fault.NODE_DOWN ? "" : injection.who(),
            injection.nodes(),
            at,
            atReply,
            error);
    scene.faults.begin(span);
    return switch (fault) {
      case PAUSE -> {
        victim.setPaused(true);
        victim.link.silence(everywhere);
        signals.add(() -> victim.instance().ifPresent(Instance::pause));
        yield Fate.Plain.PASS;
      }
      case CRASH -> {
        victim.markCrashed();
        victim.link.takeDown(everywhere);
        victim.link.silence(everywhere);
        signals.add(() -> victim.instance().ifPresent(Instance::crash));
        yield momentary(span, Fate.Plain.CUT);
      }
      case INTERRUPT -> {
        cast.actor(injection.who()).ifPresent(actor -> actor.caller().interrupt());
        yield holdUp(victim, at, Fate.Plain.HOLD);
      }
      case PARTITION -> {
        victim.link.silence(nodes);
        yield holdUp(victim, at, Fate.Plain.PASS);
      }
      case NODE_DOWN -> {
        cast.all().stream()
            .filter(client -> !client.hasCrashed())
            .forEach(client -> client.link.takeDown(nodes));
        yield Fate.Plain.PASS;
      }
      case LATE_REQUEST, LATE_REPLY -> holdUp(victim, at, Fate.Plain.HOLD);
      case LOST_REQUEST, LOST_REPLY -> momentary(span, Fate.Plain.CUT);
      case LOST_MESSAGE -> momentary(span, Fate.Plain.DROP);
      case ERROR_REPLY -> momentary(span, new Fate.Refuse(error));
      default -> throw new AssertionError(fault);
    };
  }

  private Fate holdUp(Contender victim, @Nullable Exchange at, Fate fate) {
    if (at != null) {
      heldAt.putIfAbsent(victim.name, at);
    }
    return fate;
  }

  private static Fate momentary(FaultLog.Span span, Fate fate) {
    span.end();
    return fate;
  }
}
