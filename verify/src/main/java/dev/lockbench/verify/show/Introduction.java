package dev.lockbench.verify.show;

import dev.lockbench.verify.record.Call;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** What a lock sent to take a key and give it back, and the keys that it named. */
public final class Introduction {
  private static final int MOST_COMMANDS = 6;

  private Introduction() {}

  public static String of(Trace trace) {
    Abbreviator words = new Abbreviator(trace);
    Call grant = trace.calls().stream().filter(Call::isGrant).findFirst().orElseThrow();
    List<Traffic> sent =
        trace.traffic().stream()
            .filter(command -> command.client().equals(grant.client()) && !command.isMessage())
            .toList();
    BiFunction<Long, Long, String> between =
        (from, to) ->
            sent.stream()
                .filter(command -> command.sent() >= from && command.sent() <= to)
                .map(words::command)
                .distinct()
                .limit(MOST_COMMANDS)
                .collect(Collectors.joining("; "));
    String keys =
        sent.stream()
            .flatMap(command -> command.words().stream())
            .filter(word -> word.contains(trace.key()))
            .map(words::word)
            .distinct()
            .collect(Collectors.joining(", "));
    return String.join(
        "\n",
        "  acquire  " + between.apply(grant.start(), grant.end()),
        "  release  " + between.apply(grant.end(), Trace.NEVER),
        "  keys     " + (keys.isEmpty() ? "none that contains the lock's name, k" : keys));
  }
}
