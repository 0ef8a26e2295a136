package dev.lockbench.runformat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all, so that a killed run leaves no half of one. */
public final class WholeFile {
  /** Produces a file's bytes. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  public static void write(Path file, Content content) {
    // A name of its own, so that two writers of one file cannot mix their bytes.
    Path partial =
        file.resolveSibling(
            "." + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".partial");
    try {
      Files.createDirectories(partial.toAbsolutePath().getParent());
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
        content.writeTo(out);
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new RunFormatException(
          "cannot write " + file + ": " + reason(e) + "; make room there, or choose another place",
          e);
    } finally {
      partial.toFile().delete();
    }
  }

  /** Why a file could not be made; the JDK's own message is often just its path. */
  static String reason(IOException error) {
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    } else if (error instanceof FileAlreadyExistsException existing) {
      return existing.getFile() + " is a file, not a folder";
    } else if (error instanceof FileSystemException failed) {
      return failed.getReason() == null ? "no such folder" : failed.getReason();
    }
    return String.valueOf(error.getMessage());
  }
}
