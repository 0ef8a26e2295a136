package dev.lockbench.reports.text;

import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import dev.lockbench.runformat.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.text.StringEscapeUtils;

/** Fills in Mustache templates, escaping every value for the language of the output. */
public enum Template {
  HTML,
  XML,
  MARKDOWN;

  public void write(Path file, String template, Object view) {
    byte[] bytes =
        Mustache.compiler()
            .withEscaper(this::escape)
            .withLoader(partial -> new StringReader(source(partial)))
            .emptyStringIsFalse(true)
            .zeroIsFalse(true)
            .strictSections(true)
            .compile(source(template))
            .execute(view)
            .getBytes(StandardCharsets.UTF_8);
    WholeFile.write(file, out -> out.write(bytes));
  }

  /** A text file on the class path. */
  public static String resource(String path) {
    try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(path), path)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String source(String template) {
    return resource("/dev/lockbench/reports/templates/" + template + ".mustache");
  }

  private String escape(String text) {
    return switch (this) {
      case HTML -> Escapers.HTML.escape(text);
      case XML -> StringEscapeUtils.escapeXml10(text);
      // The colon of "://" and the dot of "www." would make GitHub link the text.
      case MARKDOWN ->
          text.replaceAll("[\\p{Cntrl}\\v]", " ")
              .replaceAll("[\\\\`*_\\[\\]<>|~&#$]|:(?=//)|(?<=www)\\.", "\\\\$0");
    };
  }
}
