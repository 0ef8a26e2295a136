package dev.lockbench.verify.trial;

import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.testbed.proxy.Exchange;
import dev.lockbench.verify.record.Disturbance;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The faults that took effect in a trial. A span is never shorter than the fault was. */
final class FaultLog {
  /** A fault, which lasts until it is ended. */
  static final class Span {
    final Fault fault;
    final String actor;
    private final List<Integer> nodes;
    private final @Nullable Exchange at;
    private final boolean atReply;
    private final String detail;
    private final long start = System.nanoTime();
    private volatile long end = Trace.NEVER;

    Span(
        Fault fault,
        String actor,
        List<Integer> nodes,
        @Nullable Exchange at,
        boolean atReply,
        String detail) {
      this.fault = fault;
      this.actor = actor;
      this.nodes = nodes;
      this.at = at;
      this.atReply = atReply;
      this.detail = detail;
    }

    void end() {
      end = Math.min(end, System.nanoTime());
    }

    private Disturbance snapshot() {
      return new Disturbance(
          fault,
          actor,
          nodes,
          start,
          end,
          at == null ? null : Wiretap.snapshot(actor, at),
          atReply,
          detail);
    }
  }

  private final List<Span> spans = new ArrayList<>();

  synchronized Span begin(Span span) {
    spans.add(span);
    return span;
  }

  Span begin(Fault fault, String actor, List<Integer> nodes, String detail) {
    return begin(new Span(fault, actor, nodes, null, false, detail));
  }

  synchronized void end(Predicate<Span> which) {
    spans.stream().filter(which).forEach(Span::end);
  }

  synchronized boolean any(Predicate<Span> which) {
    return spans.stream().anyMatch(which);
  }

  synchronized List<Disturbance> snapshot() {
    return spans.stream().map(Span::snapshot).toList();
  }
}
