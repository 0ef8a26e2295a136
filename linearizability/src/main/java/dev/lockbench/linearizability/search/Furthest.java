package dev.lockbench.linearizability.search;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;

/** The furthest position that a search has reached, and the states it had there. */
final class Furthest {
  private int position;
  private IntSet states = new IntOpenHashSet(4);

  int position() {
    return position;
  }

  IntSet states() {
    return states;
  }

  void reach(int reached, int state) {
    if (reached > position) {
      position = reached;
      states = new IntOpenHashSet(4);
    }
    if (reached == position) {
      states.add(state);
    }
  }
}
