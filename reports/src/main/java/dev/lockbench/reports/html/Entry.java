package dev.lockbench.reports.html;

import dev.lockbench.reports.text.Figures;
import dev.lockbench.runformat.bench.BenchResult;
import dev.lockbench.runformat.bench.Measurement;
import dev.lockbench.runformat.bench.Throughput;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a {@link Table}.
 *
 * @param value the unrounded number by which it sorts and is exported; empty for text
 * @param badge the CSS class of a badge around the text, or empty
 * @param bars at most one, drawn beside the text
 * @param columns the heights of a small column chart beside the text, in percent
 */
public record Entry(
    String text, boolean numeric, String value, String badge, List<Bar> bars, List<Long> columns) {
  public static final Entry NONE = new Entry(Figures.NONE, true, "", "", List.of(), List.of());

  /** A mean with its interval and the ceiling, in percent of the width; no ceiling is empty. */
  public record Bar(String mean, String low, String high, String ceiling) {
    public static Bar scaled(double mean, double low, double high, double ceiling, double full) {
      return new Bar(
          share(mean, full),
          share(low, full),
          share(high, full),
          ceiling > 0 ? share(ceiling, full) : "");
    }

    /** The rate at which a chart must end to show every interval whole. */
    static double widest(Stream<BenchResult> cells) {
      return cells
          .flatMap(cell -> Stream.ofNullable(cell.measurement()))
          .map(Measurement::throughput)
          .flatMap(rate -> Stream.of(rate.mean(), rate.high()))
          .filter(Double::isFinite)
          .reduce(1.0, Math::max);
    }

    private static String share(double value, double full) {
      return Double.toString(Math.min(1000, Math.round(1000 * value / full)) / 10.0);
    }
  }

  public static Entry text(String text) {
    return badge(text, "");
  }

  public static Entry badge(String text, String badge) {
    return new Entry(text, false, "", badge, List.of(), List.of());
  }

  public static Entry of(@Nullable Double value, DoubleFunction<String> format) {
    return value == null || !Double.isFinite(value)
        ? NONE
        : new Entry(
            format.apply(value),
            true,
            BigDecimal.valueOf(value).stripTrailingZeros().toPlainString(),
            "",
            List.of(),
            List.of());
  }

  public static Entry number(double value) {
    return of(value, Figures::number);
  }

  public static Entry count(long value) {
    return number((double) value);
  }

  public static Entry micros(double value) {
    return of(value, Figures::micros);
  }

  static Entry throughput(Throughput rate, double ceiling, double full) {
    return number(rate.mean())
        .with(Bar.scaled(rate.mean(), rate.low(), rate.high(), ceiling, full));
  }

  public Entry with(Bar bar) {
    return new Entry(text, numeric, value, badge, List.of(bar), columns);
  }

  public Entry withColumns(List<Long> heights) {
    return new Entry(text, numeric, value, badge, bars, heights);
  }
}
