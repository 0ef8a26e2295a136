package dev.lockbench.linearizability.history;

import java.util.Arrays;

/**
 * A growing array of ints that never copies its contents, and stores nothing while all are zero.
 */
final class Column {
  private static final int PAGE_BITS = 10;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  private int[][] pages = new int[0][];

  int get(int index) {
    int page = index >>> PAGE_BITS;
    return page < pages.length && pages[page] != null ? pages[page][index & (PAGE_SIZE - 1)] : 0;
  }

  /** Each index is set at most once. */
  void set(int index, int value) {
    if (value == 0) {
      return;
    }
    int page = index >>> PAGE_BITS;
    if (page >= pages.length) {
      pages = Arrays.copyOf(pages, 2 * page + 1);
    }
    if (pages[page] == null) {
      pages[page] = new int[PAGE_SIZE];
    }
    pages[page][index & (PAGE_SIZE - 1)] = value;
  }
}
