package dev.lockbench.linearizability.search;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Depth first, which finds a legal order fast when there are many. */
final class Dive implements Attempt {
  /** Older choices are final, so that memory does not grow with the history. */
  private static final int DEEPEST = 1 << 13;

  private final Moves moves;
  private final @Nullable Seen[] seen;
  private final Deque<Config> path = new ArrayDeque<>();
  private int forgotten;
  private boolean exhaustive = true;

  Dive(Agenda agenda, Transitions<?> transitions) {
    moves = new Moves(agenda, transitions);
    seen = new Seen[agenda.size];
    path.addLast(moves.start());
  }

  @Override
  public Status run(int allowed) {
    for (int move = 0; move < allowed; move++) {
      Config from = path.peekLast();
      if (from == null) {
        return exhaustive ? Status.INVALID : Status.GAVE_UP;
      }
      if (from.position == seen.length) {
        return Status.VALID;
      }
      Config next = moves.next(from);
      if (next == null) {
        path.removeLast();
      } else if (next.position == seen.length || isNew(next)) {
        path.addLast(next);
        if (path.size() > DEEPEST) {
          forgetOldest();
        }
      }
    }
    return Status.RUNNING;
  }

  @Override
  public Furthest furthest() {
    return moves.furthest;
  }

  private boolean isNew(Config config) {
    Seen here = seen[config.position];
    if (here == null) {
      here = new Seen();
      seen[config.position] = here;
    } else if (here.dominates(config)) {
      return false;
    }
    here.add(config);
    return true;
  }

  private void forgetOldest() {
    exhaustive = false;
    for (int oldest = path.removeFirst().position; forgotten < oldest; forgotten++) {
      seen[forgotten] = null;
    }
  }
}
