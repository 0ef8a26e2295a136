package dev.lockbench.reports.html;

import dev.lockbench.runformat.JsonFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/**
 * Data for a page's scripts as JSON, gzipped to be small and in Base64 so that no text is markup.
 */
public final class Embedded {
  private Embedded() {}

  public static String pack(Object data) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(JsonFiles.compact(data));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
