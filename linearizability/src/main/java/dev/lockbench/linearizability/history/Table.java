package dev.lockbench.linearizability.history;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.List;

/** Numbers values from zero, giving equal ones the same number. */
public final class Table<T> {
  private final Object2IntOpenHashMap<T> numbers = new Object2IntOpenHashMap<>();
  private final List<T> values = new ArrayList<>();
  private final int remembered;

  public Table() {
    this(Integer.MAX_VALUE);
  }

  /** To save memory, values beyond the first {@code remembered} get a new number each time. */
  Table(int remembered) {
    this.remembered = remembered;
  }

  public int number(T value) {
    int number = numbers.getOrDefault(value, values.size());
    if (number == values.size()) {
      values.add(value);
      if (number < remembered) {
        numbers.put(value, number);
      }
    }
    return number;
  }

  public T get(int number) {
    return values.get(number);
  }

  public int size() {
    return values.size();
  }
}
