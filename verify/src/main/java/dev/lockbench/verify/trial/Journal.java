package dev.lockbench.verify.trial;

import dev.lockbench.linearizability.lease.LeaseCall;
import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import dev.lockbench.linearizability.lease.LeaseCall.Outcome;
import dev.lockbench.verify.record.Actors;
import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** The calls of a trial. A call counts as never having returned until it is said to have. */
final class Journal {
  private final List<Call> calls = new ArrayList<>();
  private final Set<String> crashed = new HashSet<>();

  /** A call under way. */
  record Entry(int position, Call call) {
    Call ended(long end, Outcome outcome, OptionalLong token, String error) {
      LeaseCall begun = call.lease();
      return new Call(
          new LeaseCall(
              begun.process(),
              begun.key(),
              begun.kind(),
              begun.start(),
              end,
              outcome,
              begun.amount(),
              token),
          call.step(),
          call.patience(),
          error);
    }
  }

  synchronized Entry begin(
      String actor, int step, String key, Kind kind, Duration lease, Duration wait) {
    var begun =
        new LeaseCall(
            Actors.process(actor),
            key,
            kind,
            System.nanoTime(),
            Trace.NEVER,
            Outcome.INFO,
            lease,
            OptionalLong.empty());
    Entry entry = new Entry(calls.size(), new Call(begun, step, wait, ""));
    add(entry.call());
    return entry;
  }

  /** Ends a call and adds what goes with it, all or nothing. */
  synchronized void end(Entry entry, Call ended, List<Call> companions) {
    if (!crashed.contains(ended.client())) {
      calls.set(entry.position(), ended);
      calls.addAll(companions);
    }
  }

  synchronized void add(Call call) {
    if (!crashed.contains(call.client())) {
      calls.add(call);
    }
  }

  /** In this JVM a crashed client's threads run on, cut off; nothing more they do is recorded. */
  synchronized void crash(String client, List<String> actors, int step, String key) {
    for (String actor : actors) {
      long now = System.nanoTime();
      var crash =
          new LeaseCall(
              Actors.process(actor),
              key,
              Kind.CRASH,
              now,
              now,
              Outcome.OK,
              Duration.ZERO,
              OptionalLong.empty());
      add(new Call(crash, step, Duration.ZERO, ""));
    }
    crashed.add(client);
  }

  synchronized List<Call> callsOn(String key) {
    return calls.stream()
        .filter(call -> call.lease().key().equals(key))
        .sorted(Comparator.comparingLong(Call::start))
        .toList();
  }
}
