package dev.lockbench.linearizability.lease;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the non-empty promise that a call starts or gives up. */
final class PromiseIndex {
  private record Moment(int process, String key, long time) {}

  private final Map<LeaseCall, Promise> started = new HashMap<>();
  private final Map<Moment, Promise> givenUp = new HashMap<>();

  PromiseIndex(List<Promise> promises) {
    for (Promise promise : promises) {
      if (!promise.isEmpty()) {
        LeaseCall acquire = promise.acquire();
        started.put(acquire, promise);
        givenUp.put(new Moment(acquire.process(), acquire.key(), promise.givenUp()), promise);
      }
    }
  }

  Optional<Promise> of(LeaseCall call) {
    return Optional.ofNullable(
        switch (call.kind()) {
          case ACQUIRE -> started.get(call);
          case RELEASE, CRASH -> givenUp.get(new Moment(call.process(), call.key(), call.start()));
          case REMAINING -> null;
        });
  }
}
