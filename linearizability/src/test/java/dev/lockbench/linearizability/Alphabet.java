package dev.lockbench.linearizability;

import dev.lockbench.linearizability.history.Keyword;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Mutex;
import dev.lockbench.linearizability.model.OwnedMutex;
import dev.lockbench.linearizability.model.Register;
import java.util.List;
import java.util.Map;

/** A model, the operations to build its histories from, and how many calls can all be tried. */
@SuppressWarnings("ImmutableEnumChecker") // Models are pure, and the list is unmodifiable.
public enum Alphabet {
  MUTEX(new Mutex(), 5, new Operation("acquire", null), new Operation("release", null)),
  OWNED(OwnedMutex.PLAIN, 4, acquire("a", 0), release("a"), acquire("b", 0), release("b")),
  REENTRANT(OwnedMutex.REENTRANT, 4, acquire("a", 0), release("a"), acquire("b", 0), release("b")),
  FENCED(
      OwnedMutex.FENCED,
      4,
      acquire("a", 1),
      acquire("a", 3),
      release("a"),
      acquire("b", 2),
      release("b")),
  REGISTER(Register.COMPARE_AND_SET, 4, write(0), write(1), read(0), read(1), cas(0, 1)),
  WIDE_REGISTER(
      Register.COMPARE_AND_SET,
      3,
      write(0),
      write(1),
      write(2),
      read(0),
      read(1),
      read(2),
      cas(0, 1),
      cas(1, 2),
      cas(2, 0),
      cas(1, 1));

  public final Model<?> model;
  public final int exhaustible;

  public final List<Operation> operations;

  Alphabet(Model<?> model, int exhaustible, Operation... operations) {
    this.model = model;
    this.exhaustible = exhaustible;
    this.operations = List.of(operations);
  }

  private static Operation acquire(String owner, long token) {
    return new Operation(
        "acquire", Map.of(new Keyword("owner"), owner, new Keyword("token"), token));
  }

  private static Operation release(String owner) {
    return new Operation("release", Map.of(new Keyword("owner"), owner));
  }

  private static Operation write(long value) {
    return new Operation("write", value);
  }

  private static Operation read(long value) {
    return new Operation("read", value);
  }

  private static Operation cas(long expected, long next) {
    return new Operation("cas", List.of(expected, next));
  }
}
