package dev.lockbench.runformat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads and writes our JSON files, each of which states its version in {@code format}. */
public final class JsonFiles {
  private static final int MAX_MEGABYTES = 32;
  private static final int MAX_NESTING = 32;
  private static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
                  .build())
          .annotationIntrospector(new RequiredFields())
          .addHandler(new StrictSteps())
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private JsonFiles() {}

  public static void write(Path file, Object content) {
    WholeFile.write(file, out -> MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, content));
  }

  /** The same JSON as {@link #write} gives, without the white space. */
  public static byte[] compact(Object content) throws IOException {
    return MAPPER.writeValueAsBytes(content);
  }

  /** Reads a file whose version is at most {@code newestFormat}. */
  public static <T> T read(Path file, Class<T> type, int newestFormat) {
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
        throw new RunFormatException(
            file + " is over the limit of " + MAX_MEGABYTES + " MB for a run's file");
      }
      JsonNode tree = MAPPER.readTree(in);
      if (tree.isMissingNode()) {
        throw new RunFormatException(file + " is empty; restore it or run again");
      }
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
    } catch (AccessDeniedException e) {
      throw new RunFormatException("cannot read " + file + ": permission denied", e);
    } catch (JsonProcessingException e) {
      throw new RunFormatException(
          file + " is damaged: " + Damage.describe(e) + "; " + Damage.remedy(e), e);
    } catch (IOException e) {
      throw new RunFormatException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }
}
