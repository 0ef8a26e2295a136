package dev.lockbench.verify.property;

import dev.lockbench.linearizability.lease.Promise;
import dev.lockbench.verify.record.Actors;
import java.util.Locale;

/** Times as the sentences state them. */
public final class Words {
  private Words() {}

  public static String time(long nanos) {
    long millis = Math.round(nanos / 1e6);
    return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1e3);
  }

  static String holder(Promise promise) {
    return Actors.name(promise.acquire().process());
  }
}
