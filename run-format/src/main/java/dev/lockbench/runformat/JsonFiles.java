package dev.lockbench.runformat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes our JSON files, each of which states its version in {@code format}. */
public final class JsonFiles {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private JsonFiles() {}

  public static void write(Path file, Object content) {
    WholeFile.write(file, out -> MAPPER.writeValue(out, content));
  }

  /** Reads a file whose version is at most {@code newestFormat}. */
  public static <T> T read(Path file, Class<T> type, int newestFormat) {
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode tree = MAPPER.readTree(in);
      int format = tree.path("format").asInt(0);
      if (format < 1) {
        throw new RunFormatException(file + " is not a lockbench file: it has no \"format\"");
      }
      if (format > newestFormat) {
        throw new RunFormatException(file + " has format " + format + "; use a newer lockbench");
      }
      return MAPPER.treeToValue(tree, type);
    } catch (NoSuchFileException e) {
      throw new RunFormatException(file + " does not exist", e);
    } catch (JsonProcessingException e) {
      throw new RunFormatException(file + " is damaged: " + e.getOriginalMessage(), e);
    } catch (IOException e) {
      throw new RunFormatException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
