package dev.lockbench.verify.schedule;

import dev.lockbench.api.Traits;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.verify.record.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a lock says of itself, corrected by what it did in runs without faults.
 *
 * @param masters more than one only on a quorum
 * @param commands what it sends in each situation
 */
public record Conduct(Traits traits, int masters, Map<Situation, List<Aim>> commands) {
  /** A command that repeats more often than this is a poll, and one poll is like the next. */
  private static final int MAX_REPEATS = 2;

  /** The commands that A sent in a situation's rehearsal, counted on each node apart. */
  public static List<Aim> commandsIn(Situation situation, Trace rehearsal) {
    long from = rehearsal.stepStarts().get(situation.firstStep());
    long to = rehearsal.stepStarts().get(rehearsal.stepStarts().size() - 1);
    int repeats =
        situation == Situation.RENEW
            ? 1
            : situation.involvesWaiting() ? MAX_REPEATS : 4 * MAX_REPEATS;
    Map<String, Integer> seen = new HashMap<>();
    return rehearsal.traffic().stream()
        .filter(
            command ->
                command.client().equals(Plan.A)
                    && command.sent() >= from
                    && command.sent() <= to
                    && !command.failed())
        .map(
            command ->
                new Aim(
                    command.signature(),
                    seen.merge(command.node() + command.signature(), 1, Integer::sum),
                    false))
        .filter(aim -> aim.occurrence() <= repeats)
        .distinct()
        .toList();
  }

  public Leases leases() {
    return new Leases(traits);
  }

  public boolean isQuorum() {
    return masters > 1;
  }

  public boolean sends(Predicate<Aim> kind) {
    return commands.values().stream().flatMap(List::stream).anyMatch(kind);
  }

  /** The nodes from the first position up to, but without, the second. */
  List<Integer> nodes(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  int minority() {
    return (masters - 1) / 2;
  }

  /** Where to aim. A quorum's nodes are equal, so one stands for each; and then all at once. */
  public List<Boundary> boundaries() {
    List<Boundary> boundaries = new ArrayList<>();
    for (Situation situation : Situation.values()) {
      for (Aim aim : distinctCommands(situation)) {
        boundaries.add(new Boundary(situation, aim, isQuorum() ? nodes(0, masters) : List.of()));
        if (isQuorum() && !situation.involvesWaiting()) {
          boundaries.add(new Boundary(situation, aim, List.of(0)));
        }
      }
    }
    return boundaries;
  }

  /** Leaves out what only repeats a simpler situation. */
  private List<Aim> distinctCommands(Situation situation) {
    List<Aim> own = of(situation);
    List<Aim> attempts =
        Stream.of(Situation.ACQUIRE, Situation.CONTEND)
            .flatMap(simple -> of(simple).stream())
            .toList();
    boolean onlyPolls =
        own.stream()
            .allMatch(
                aim ->
                    attempts.stream().anyMatch(attempt -> attempt.command().equals(aim.command())));
    return switch (situation) {
      case TAKE_OVER -> own.equals(of(Situation.ACQUIRE)) ? List.of() : own;
      case WAIT -> onlyPolls ? own.stream().limit(1).toList() : own;
      case WAKE -> onlyPolls ? of(Situation.ACQUIRE) : own;
      case GIVE_UP ->
          onlyPolls ? List.of() : own.stream().filter(aim -> !attempts.contains(aim)).toList();
      default -> own;
    };
  }

  private List<Aim> of(Situation situation) {
    return commands.getOrDefault(situation, List.of());
  }
}
