package dev.lockbench.linearizability.search;

/**
 * Two bits for each slot. <em>Owed</em>: the call has yet to be accounted for. <em>Used</em>: it
 * has changed the state and cannot do so again. Each bit is a burden, so fewer is better.
 */
final class Marks {
  static final int CLEAR = 0;
  static final int OWED = 1;
  static final int USED = 2;
  private static final int SLOTS_PER_WORD = Long.SIZE / 2;

  private Marks() {}

  static long[] none(int slots) {
    return new long[slots / SLOTS_PER_WORD + 1];
  }

  static int get(long[] marks, int slot) {
    return (int) (marks[slot / SLOTS_PER_WORD] >>> shift(slot)) & (OWED | USED);
  }

  static void set(long[] marks, int slot, int mark) {
    marks[slot / SLOTS_PER_WORD] ^= (long) (get(marks, slot) ^ mark) << shift(slot);
  }

  static boolean areWithin(long[] marks, long[] others) {
    for (int word = 0; word < marks.length; word++) {
      if ((marks[word] & ~others[word]) != 0) {
        return false;
      }
    }
    return true;
  }

  static int count(long[] marks) {
    int count = 0;
    for (long word : marks) {
      count += Long.bitCount(word);
    }
    return count;
  }

  private static int shift(int slot) {
    return 2 * (slot % SLOTS_PER_WORD);
  }
}
