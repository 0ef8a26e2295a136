package dev.lockbench.fencedqueue;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One alarm for all of a client's locks. Most holds end long before their first renewal, and a
 * timer task for each would wake another thread on every acquire.
 */
final class Renewals {

  private final Set<Tenure> tenures = ConcurrentHashMap.newKeySet();
  private final Background background;
  private volatile @Nullable Deadline alarm;

  Renewals(Background background) {
    this.background = background;
  }

  void add(Tenure tenure, Deadline due) {
    tenures.add(tenure);
    wakeBy(due);
    if (background.isClosing()) {
      tenure.lose(Background.CLOSED);
    }
  }

  void remove(Tenure tenure) {
    tenures.remove(tenure);
  }

  void wakeBy(Deadline due) {
    if (!ringsBy(due)) {
      synchronized (this) {
        if (!ringsBy(due)) {
          alarm = due;
          background.runAt(due, () -> ring(due));
        }
      }
    }
  }

  private boolean ringsBy(Deadline due) {
    Deadline set = alarm;
    return set != null && !due.isBefore(set);
  }

  private void ring(Deadline due) {
    synchronized (this) {
      if (!due.equals(alarm)) {
        return;
      }
      alarm = null;
    }
    tenures.forEach(Tenure::renewIfDue);
  }

  void close() {
    tenures.forEach(tenure -> tenure.lose(Background.CLOSED));
  }
}
