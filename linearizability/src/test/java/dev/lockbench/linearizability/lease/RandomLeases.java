package dev.lockbench.linearizability.lease;

import dev.lockbench.linearizability.lease.LeaseCall.Kind;
import dev.lockbench.linearizability.lease.LeaseCall.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/**
 * Calls of every kind and outcome in any order, on a clock so coarse that times are often equal.
 */
public final class RandomLeases {
  private static final long TICK = Duration.ofMillis(1).toNanos();
  private static final List<Kind> KINDS =
      List.of(
          Kind.ACQUIRE,
          Kind.ACQUIRE,
          Kind.ACQUIRE,
          Kind.REMAINING,
          Kind.RELEASE,
          Kind.RELEASE,
          Kind.CRASH);

  private RandomLeases() {}

  public static List<LeaseCall> calls(long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    List<LeaseCall> calls = new ArrayList<>();
    for (int process = 0; process < 3; process++) {
      long time = -5 * TICK;
      for (int left = 1 + random.nextInt(7); left > 0; left--) {
        Kind kind = KINDS.get(random.nextInt(KINDS.size()));
        Outcome outcome =
            random.nextInt(4) > 0 ? Outcome.OK : random.nextBoolean() ? Outcome.FAIL : Outcome.INFO;
        long start = time + random.nextInt(3) * TICK;
        time = start + random.nextInt(3) * TICK;
        boolean hangs = left == 1 && outcome == Outcome.INFO;
        Duration amount =
            Duration.ofMillis(
                kind == Kind.ACQUIRE || kind == Kind.REMAINING ? random.nextInt(14) : 0);
        String key = random.nextInt(4) == 0 ? "a \"b\"\n" : "k";
        calls.add(
            new LeaseCall(
                process,
                key,
                kind,
                start,
                hangs ? Long.MAX_VALUE : time,
                outcome,
                amount,
                OptionalLong.of(left)));
      }
    }
    return calls;
  }

  public static String edn(List<LeaseCall> calls) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    LeaseHistory.write(
        calls, List.of(new Nemesis(0, "pause", "A"), new Nemesis(1, "not a word", "")), out);
    return out.toString(StandardCharsets.UTF_8);
  }

  public static boolean overlap(List<LeaseCall> calls) {
    return Promises.firstOverlap(Promises.of(calls)).isPresent();
  }
}
