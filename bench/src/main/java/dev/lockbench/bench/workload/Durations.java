package dev.lockbench.bench.workload;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as users write them: {@code 500us}, {@code 2.5ms}, {@code 30s}, {@code 2m}. */
public final class Durations {
  private static final Pattern TIME =
      Pattern.compile("(\\d{1,12}(?:\\.\\d{1,9})?|\\.\\d{1,9})\\s*([a-zµ]+)");
  private static final Duration LONGEST = Duration.ofHours(24);
  private static final Map<String, Long> NANOS =
      Map.of(
          "us",
          1_000L,
          "µs",
          1_000L,
          "ms",
          1_000_000L,
          "s",
          1_000_000_000L,
          "m",
          60_000_000_000L,
          "min",
          60_000_000_000L,
          "h",
          3_600_000_000_000L);

  private Durations() {}

  /** Only 0 may go without a unit. */
  public static Duration parse(String text) {
    String time = text.strip().toLowerCase(Locale.ROOT);
    if (time.equals("0")) {
      return Duration.ZERO;
    }
    Matcher parts = TIME.matcher(time);
    Long unit = parts.matches() ? NANOS.get(parts.group(2)) : null;
    if (unit == null) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a time; write it like 500us, 2.5ms, 30s or 2m");
    }
    BigDecimal nanos = new BigDecimal(parts.group(1)).multiply(BigDecimal.valueOf(unit));
    if (nanos.doubleValue() > LONGEST.toNanos()) {
      throw new IllegalArgumentException("'" + text + "' is too long; the limit is 24h");
    }
    return Duration.ofNanos(nanos.longValue());
  }
}
