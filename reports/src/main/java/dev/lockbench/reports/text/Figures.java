package dev.lockbench.reports.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as a reader wants them, the same in every locale. */
public final class Figures {
  /** Stands where there is no figure. */
  public static final String NONE = "–";

  private static final MathContext DIGITS = new MathContext(3);

  private Figures() {}

  /** Whole from 100 up, and three significant digits below. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return NONE;
    }
    return Math.abs(value) >= 100
        ? String.format(Locale.ROOT, "%,d", Math.round(value))
        : BigDecimal.valueOf(value).round(DIGITS).stripTrailingZeros().toPlainString();
  }

  public static String micros(double micros) {
    if (!Double.isFinite(micros)) {
      return NONE;
    }
    if (micros < 999.5) {
      return number(micros) + " µs";
    }
    return micros < 999_500 ? number(micros / 1e3) + " ms" : number(micros / 1e6) + " s";
  }

  public static String millis(double millis) {
    return micros(millis * 1e3);
  }

  /** A share from 0 to 1. */
  public static String percent(double share) {
    return Double.isFinite(share) ? number(share * 100) + "%" : NONE;
  }

  /** An index from 0 to 1, always with two decimals. */
  public static String index(double index) {
    return Double.isFinite(index) ? String.format(Locale.ROOT, "%.2f", index) : NONE;
  }

  /** Such as "1 client" or "8 clients". */
  public static String count(long count, String noun) {
    return number((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** Such as "a, b and c". */
  public static String series(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }
}
