package dev.lockbench.linearizability.lease;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import dev.lockbench.linearizability.lease.LeaseCall.Outcome;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import us.bpsm.edn.printer.Printers;

/** Writes the calls on a lease lock as a Jepsen history in EDN, one map a line. */
public final class LeaseHistory {
  /** The text is made only when it is written, since a long run has millions. */
  private record Entry(long time, boolean completes, Supplier<String> fields) {}

  private record Caller(long process, LeaseCall last) {}

  private LeaseHistory() {}

  /** Flushes {@code out} and leaves it open. */
  public static void write(List<LeaseCall> calls, List<Nemesis> nemesis, OutputStream out)
      throws IOException {
    List<Entry> entries = entries(calls);
    for (Nemesis fault : nemesis) {
      String f = fault.f().matches("[a-z][a-z0-9-]*") ? ":" + fault.f() : quoted(fault.f());
      String fields =
          ":process :nemesis, :type :info, :f " + f + ", :value " + quoted(fault.value());
      entries.add(new Entry(fault.time(), false, () -> fields));
    }
    // Equal times are concurrent, so invocations go first.
    entries.sort(Comparator.comparingLong(Entry::time).thenComparing(Entry::completes));
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    int index = 0;
    for (Entry entry : entries) {
      writer.write(
          "{:index " + index++ + ", :time " + entry.time() + ", " + entry.fields().get() + "}\n");
    }
    writer.flush();
  }

  private static List<Entry> entries(List<LeaseCall> calls) {
    PromiseIndex promises = new PromiseIndex(Promises.of(calls));
    long threads = calls.stream().mapToLong(LeaseCall::process).max().orElse(0) + 1;
    Map<Integer, Caller> callers = new HashMap<>();
    Map<String, String> keys = new HashMap<>();
    List<Entry> entries = new ArrayList<>();
    for (LeaseCall call :
        calls.stream().sorted(Comparator.comparingLong(LeaseCall::start)).toList()) {
      Caller before = callers.get(call.process());
      // A Jepsen process has one call open at a time, and an unknown outcome leaves it open.
      boolean isOpen =
          before != null
              && (outcome(before.last()) == Outcome.INFO || before.last().end() >= call.start());
      long process = (before == null ? call.process() : before.process()) + (isOpen ? threads : 0);
      String key = keys.computeIfAbsent(call.key(), name -> ":key " + quoted(name));
      callers.put(call.process(), new Caller(process, call));

      String promise =
          promises
              .of(call)
              .map(p -> ", :promise [" + p.start() + " " + p.deadline() + "]")
              .orElse("");
      String asked =
          call.kind() == Kind.ACQUIRE ? ", :lease-ns " + call.amount().toNanos() : promise;
      entries.add(
          new Entry(call.start(), false, () -> fields(call, key, process, "invoke", asked)));
      if (call.end() != Long.MAX_VALUE) {
        String answered = call.outcome() == Outcome.OK ? asked + answer(call, promise) : asked;
        entries.add(
            new Entry(
                call.end(), true, () -> fields(call, key, process, name(outcome(call)), answered)));
      }
    }
    return entries;
  }

  private static String answer(LeaseCall call, String promise) {
    return switch (call.kind()) {
      case ACQUIRE ->
          (call.token().isPresent() ? ", :token " + call.token().getAsLong() : "") + promise;
      case REMAINING -> ", :remaining-ns " + call.amount().toNanos();
      case RELEASE, CRASH -> "";
    };
  }

  /** Jepsen drops a failed call, but even a release that fails ends the promise. */
  private static Outcome outcome(LeaseCall call) {
    boolean givesUp = call.kind() == Kind.RELEASE || call.kind() == Kind.CRASH;
    return givesUp && call.outcome() == Outcome.FAIL ? Outcome.INFO : call.outcome();
  }

  /** Knossos shows a model only :f and :value, so the value names the key and the holder. */
  private static String fields(
      LeaseCall call, String key, long process, String type, String details) {
    return (":process " + process + ", :type :" + type + ", :f :" + name(call.kind()) + ", " + key)
        + (", :value {" + key + ", :holder " + call.process() + details + "}");
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static String quoted(String text) {
    return Printers.printString(text);
  }
}
