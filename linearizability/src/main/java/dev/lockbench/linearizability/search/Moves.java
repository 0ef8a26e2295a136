package dev.lockbench.linearizability.search;

import static dev.lockbench.linearizability.search.Marks.CLEAR;
import static dev.lockbench.linearizability.search.Marks.OWED;
import static dev.lockbench.linearizability.search.Marks.USED;
import static dev.lockbench.linearizability.search.Transitions.REFUSED;

import dev.lockbench.linearizability.model.Effect;
import dev.lockbench.linearizability.search.Config.Stage;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/**
 * The ways on from a configuration. Calls take effect as late as they can: only while the call that
 * is due needs them to. A read takes effect as soon as it is legal, which never does harm.
 */
final class Moves {
  private static final int UNKNOWN_CALL = -1;

  private final Agenda agenda;
  private final Unknowns unknowns;
  private final Transitions<?> transitions;
  private final OpenCalls open;
  final Furthest furthest = new Furthest();

  Moves(Agenda agenda, Transitions<?> transitions) {
    this.agenda = agenda;
    this.unknowns = agenda.unknowns;
    this.transitions = transitions;
    this.open = new OpenCalls(agenda);
  }

  Config start() {
    return arrive(0, Transitions.INITIAL, Marks.none(agenda.width), 0, Spent.NOTHING);
  }

  /** The next successor that has not been tried, likeliest first; null when there is none. */
  @Nullable Config next(Config from) {
    open.moveTo(from.position);
    int kinds =
        !unknowns.anyLeft(from.spent, from.position)
            ? 0
            : from.stage == Stage.UNSEEN ? unknowns.firstOverwriting : unknowns.operations.length;
    Config next = null;
    while (next == null && from.movesTried <= open.size() + kinds) {
      int move = from.movesTried++ - 1;
      if (move < 0) {
        next = from.stage == Stage.MAY_SKIP ? skip(from) : null;
      } else {
        next = move < open.size() ? takeKnown(from, move) : takeUnknown(from, move - open.size());
      }
    }
    return next;
  }

  private Config skip(Config from) {
    return arrive(from.position + 1, from.state, from.marks.clone(), from.usedHash, from.spent);
  }

  private @Nullable Config takeKnown(Config from, int index) {
    int call = open.get(index);
    int operation = agenda.operations[call];
    Effect effect = transitions.effect(operation);
    if (effect == Effect.READS
        || mark(from.marks, call) == USED
        || (effect == Effect.OVERWRITES && from.stage == Stage.UNSEEN)) {
      return null;
    }
    int state = transitions.step(from.state, operation);
    if (state == REFUSED) {
      return null;
    }
    // Of equal calls, the one that must end first goes first.
    for (int earlier = 0; earlier < index; earlier++) {
      int other = open.get(earlier);
      if (agenda.operations[other] == operation && mark(from.marks, other) != USED) {
        return null;
      }
    }
    return take(from, call, effect, state);
  }

  private @Nullable Config takeUnknown(Config from, int kind) {
    if (!unknowns.isLeft(kind, from.spent, from.position)) {
      return null;
    }
    int operation = unknowns.operations[kind];
    int state = transitions.step(from.state, operation);
    return state == REFUSED
        ? null
        : take(from, UNKNOWN_CALL - kind, transitions.effect(operation), state);
  }

  /** The call is a position, or {@code UNKNOWN_CALL - kind}. */
  private @Nullable Config take(Config from, int call, Effect effect, int state) {
    long[] marks = from.marks.clone();
    boolean seen = settle(marks, state, effect) || effect != Effect.OVERWRITES;
    int due = from.position;
    if (!seen && call != due && !anythingDependsOn(state, due)) {
      furthest.reach(due, state);
      return null;
    }
    int usedHash = from.usedHash;
    if (call >= 0) {
      Marks.set(marks, agenda.slots[call], USED);
      usedHash ^= hash(call);
    }
    Spent spent = call >= 0 ? from.spent : from.spent.plus(UNKNOWN_CALL - call);
    if (isDone(marks, due)) {
      return arrive(due + 1, state, marks, usedHash, spent);
    }
    furthest.reach(due, state);
    return new Config(due, state, marks, usedHash, spent, seen ? Stage.ORDINARY : Stage.UNSEEN);
  }

  /**
   * Clears the reads that the new state allows, and says whether there were any. An overwrite also
   * clears the other open ones, since they may have come just before it and left no trace.
   */
  private boolean settle(long[] marks, int state, Effect move) {
    boolean anyRead = false;
    for (int index = 0; index < open.size(); index++) {
      int call = open.get(index);
      if (mark(marks, call) == OWED) {
        boolean reads = isLegalRead(call, state);
        if (reads || (move == Effect.OVERWRITES && effect(call) == Effect.OVERWRITES)) {
          Marks.set(marks, agenda.slots[call], CLEAR);
        }
        anyRead |= reads;
      }
    }
    return anyRead;
  }

  private boolean anythingDependsOn(int state, int position) {
    for (int index = 0; index < open.size(); index++) {
      int call = open.get(index);
      if (effect(call) == Effect.DEPENDS
          && transitions.step(state, agenda.operations[call]) != REFUSED) {
        return true;
      }
    }
    for (int kind = 0; kind < unknowns.firstOverwriting; kind++) {
      if (unknowns.isLeft(kind, Spent.NOTHING, position)
          && transitions.step(state, unknowns.operations[kind]) != REFUSED) {
        return true;
      }
    }
    return false;
  }

  /** Moves on to the first position, from this one, where there is something to decide. */
  private Config arrive(int first, int state, long[] marks, int usedHash, Spent spent) {
    int position = first;
    int hash = usedHash;
    for (; position < agenda.size; position++) {
      if (position > 0) {
        hash ^= hash(position - 1);
        Marks.set(marks, agenda.slots[position - 1], CLEAR);
      }
      for (int i = agenda.opened[position]; i < agenda.opened[position + 1]; i++) {
        int call = agenda.byInvocation[i];
        Marks.set(marks, agenda.slots[call], isLegalRead(call, state) ? CLEAR : OWED);
      }
      if (!isDone(marks, position)) {
        break;
      }
    }
    furthest.reach(position, state);
    boolean maySkip = position < agenda.size && mark(marks, position) == CLEAR;
    return new Config(
        position, state, marks, hash, spent, maySkip ? Stage.MAY_SKIP : Stage.ORDINARY);
  }

  private boolean isDone(long[] marks, int call) {
    return mark(marks, call) == (effect(call) == Effect.READS ? CLEAR : USED);
  }

  private boolean isLegalRead(int call, int state) {
    return effect(call) == Effect.READS
        && transitions.step(state, agenda.operations[call]) != REFUSED;
  }

  private int mark(long[] marks, int call) {
    return Marks.get(marks, agenda.slots[call]);
  }

  private Effect effect(int call) {
    return transitions.effect(agenda.operations[call]);
  }

  private int hash(int call) {
    return effect(call) == Effect.DEPENDS ? HashCommon.murmurHash3(call + 1) : 0;
  }
}
