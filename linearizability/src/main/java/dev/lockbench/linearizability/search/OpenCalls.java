package dev.lockbench.linearizability.search;

import java.util.Arrays;

/** The known calls that are open at a position, soonest to complete first. Moves both ways. */
final class OpenCalls {
  private final Agenda agenda;
  private final int[] open;
  private int size;
  private int position = -1;

  OpenCalls(Agenda agenda) {
    this.agenda = agenda;
    this.open = new int[agenda.width];
  }

  int size() {
    return size;
  }

  int get(int index) {
    return open[index];
  }

  void moveTo(int target) {
    while (position < target) {
      if (position >= 0) {
        remove(position);
      }
      position++;
      for (int i = agenda.opened[position]; i < agenda.opened[position + 1]; i++) {
        add(agenda.byInvocation[i]);
      }
    }
    while (position > target) {
      for (int i = agenda.opened[position]; i < agenda.opened[position + 1]; i++) {
        remove(agenda.byInvocation[i]);
      }
      add(--position);
    }
  }

  private void add(int call) {
    int place = size++;
    for (; place > 0 && open[place - 1] > call; place--) {
      open[place] = open[place - 1];
    }
    open[place] = call;
  }

  private void remove(int call) {
    int place = open[0] == call ? 0 : Arrays.binarySearch(open, 0, size, call);
    System.arraycopy(open, place + 1, open, place, --size - place);
  }
}
