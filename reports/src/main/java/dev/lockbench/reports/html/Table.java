package dev.lockbench.reports.html;

import java.util.List;
import java.util.function.Function;

/**
 * A table that sorts and exports as CSV.
 *
 * @param file the name of its CSV file, without the ending
 */
public record Table(String file, String caption, List<Heading> headings, List<Row> rows) {

  /**
   * A column's title.
   *
   * @param unit that of the exported values
   */
  public record Heading(String title, String unit, boolean numeric) {}

  /** A heading, and how to get each item's entry under it. */
  public record Column<T>(Heading heading, Function<T, Entry> entry) {
    public static <T> Column<T> words(String title, Function<T, Entry> entry) {
      return new Column<>(new Heading(title, "", false), entry);
    }

    public static <T> Column<T> text(String title, Function<T, String> text) {
      return words(title, item -> Entry.text(text.apply(item)));
    }

    public static <T> Column<T> figure(String title, String unit, Function<T, Entry> entry) {
      return new Column<>(new Heading(title, unit, true), entry);
    }
  }

  /** The first entry names the row; {@code style} is a CSS class. */
  public record Row(String style, Entry first, List<Entry> rest) {}

  public static <T> Table of(
      String file,
      String caption,
      List<T> items,
      Function<T, String> style,
      List<Column<T>> columns) {
    List<Row> rows =
        items.stream()
            .map(
                item ->
                    new Row(
                        style.apply(item),
                        columns.get(0).entry().apply(item),
                        columns.stream()
                            .skip(1)
                            .map(column -> column.entry().apply(item))
                            .toList()))
            .toList();
    return new Table(file, caption, columns.stream().map(Column::heading).toList(), rows);
  }
}
