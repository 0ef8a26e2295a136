package dev.lockbench.linearizability.search;

import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.Outcome;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The calls that surely happened, numbered by their <em>position</em>: the order in which they
 * complete. The search is at position p when call p is about to complete.
 *
 * <p>Each call has a slot that it shares with no call open at the same time, so a set of open calls
 * is as long as the history is wide, however long the history is.
 */
final class Agenda {
  final int size;
  final int[] calls;
  final int[] operations;
  final int[] slots;
  final int width;

  /** The positions, in the order their calls were invoked. */
  final int[] byInvocation;

  /** Entries {@code opened[p]} to {@code opened[p + 1]} of that list are first open at p. */
  final int[] opened;

  final Unknowns unknowns;

  Agenda(Calls history, Transitions<?> transitions) {
    long[] ends = new long[history.size()];
    int known = 0;
    for (int call = 0; call < history.size(); call++) {
      if (history.outcome(call) == Outcome.OK) {
        ends[known++] = history.byEnd(call);
      }
    }
    size = known;
    Arrays.sort(ends, 0, size);
    calls = new int[size];
    int[] positions = new int[history.size()];
    for (int position = 0; position < size; position++) {
      calls[position] = (int) ends[position];
      positions[calls[position]] = position;
    }

    operations = new int[size];
    slots = new int[size];
    byInvocation = new int[size];
    opened = new int[size + 1];
    Unknowns.Builder unknown = new Unknowns.Builder(transitions);
    IntArrayList freeSlots = new IntArrayList();
    int slotCount = 0;
    int invoked = 0;
    int call = 0;
    for (int position = 0; position < size; position++) {
      for (;
          call < history.size() && history.start(call) < ends[position] >> Integer.SIZE;
          call++) {
        if (history.outcome(call) == Outcome.OK) {
          operations[positions[call]] = transitions.operationOf(call);
          slots[positions[call]] = freeSlots.isEmpty() ? slotCount++ : freeSlots.popInt();
          byInvocation[invoked++] = positions[call];
        } else if (history.outcome(call) == Outcome.INFO) {
          unknown.add(transitions.operationOf(call), position);
        }
      }
      opened[position + 1] = invoked;
      freeSlots.push(slots[position]);
    }
    width = slotCount;
    unknowns = unknown.build();
  }
}
