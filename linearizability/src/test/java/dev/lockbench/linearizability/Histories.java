package dev.lockbench.linearizability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.history.History;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Short ways to write, judge and show a history. */
public final class Histories {
  public static final Duration AMPLE = Duration.ofMinutes(10);

  private Histories() {}

  public static History read(String text) {
    return read(text.getBytes(UTF_8));
  }

  public static History read(byte[] bytes) {
    return HistoryReader.read("h", new ByteArrayInputStream(bytes), Tuples.DETECT);
  }

  /** From entries such as "0 invoke write 3", or "0 call write 3" for an invoke and its ok. */
  public static History of(String... entries) {
    StringBuilder edn = new StringBuilder();
    for (String entry : entries) {
      String[] parts = (entry + " ").split(" ", 4);
      for (String type :
          parts[1].equals("call") ? new String[] {"invoke", "ok"} : new String[] {parts[1]}) {
        String value = parts[3].isBlank() ? "nil" : parts[3];
        edn.append(
            "{:process %s :type :%s :f :%s :value %s}\n"
                .formatted(parts[0], type, parts[2], value));
      }
    }
    return read(edn.toString());
  }

  public static Result check(String model, History history) {
    return Checker.of(Models.byName().get(model)).check(history, AMPLE);
  }

  public static String show(Calls calls) {
    return IntStream.range(0, calls.size())
        .mapToObj(call -> calls.get(call).toString())
        .collect(Collectors.joining("\n"));
  }
}
