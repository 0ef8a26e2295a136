package dev.lockbench.runformat;

import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.VerifyFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Optional;

/** The folder that holds one run's files. */
public record RunFolder(Path path) {
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss");
  private static final String ELSEWHERE = "; choose a different --out";

  /** Claims a new folder under {@code parent}, named for the time. */
  public static RunFolder createUnder(Path parent) {
    String time = LocalDateTime.now(ZoneId.systemDefault()).format(TIME);
    Path path = parent.resolve(time);
    for (int attempt = 2; !claim(path); attempt++) {
      path = parent.resolve(time + "-" + attempt);
    }
    return new RunFolder(path);
  }

  /** Claims this folder, unless another run has. */
  public static RunFolder create(Path path) {
    if (!claim(path)) {
      throw new RunFormatException(path + " holds another run" + ELSEWHERE);
    }
    return new RunFolder(path);
  }

  public static RunFolder open(Path path) {
    if (!Files.isDirectory(path)) {
      throw new RunFormatException(
          path
              + (Files.exists(path) ? " is a file" : " does not exist")
              + "; give a run's folder, such as results/<time>");
    }
    if (!Files.exists(path.resolve(RunInfo.FILE))) {
      throw new RunFormatException(
          path
              + " is not a run folder: it has no "
              + RunInfo.FILE
              + "; give one such as results/<time>");
    }
    return new RunFolder(path);
  }

  /** A strategy's name as part of a file name. */
  public static String fileName(String name) {
    String safe = name.replaceAll("[^A-Za-z0-9@_-]+", "-");
    return safe.equals(name) && name.length() <= 60
        ? name
        : safe.substring(0, Math.min(60, safe.length()))
            + "-"
            + Integer.toHexString(name.hashCode());
  }

  /** A file of this run. Paths in a run's files may come from anyone, so none may lead out. */
  public Path resolve(String relative) {
    Path file = path.resolve(relative).normalize();
    if (!file.toAbsolutePath().normalize().startsWith(path.toAbsolutePath().normalize())) {
      throw new RunFormatException(relative + " lies outside the run folder " + path);
    }
    return file;
  }

  public void write(String relative, Object content) {
    try {
      JsonFiles.write(resolve(relative), content);
    } catch (RunFormatException e) {
      // A full disk has room for the empty claim, which would then turn the next attempt away.
      if (relative.equals(RunInfo.FILE) && isBareClaim()) {
        resolve(relative).toFile().delete();
      }
      throw e;
    }
  }

  /** Absent while the file is empty: a claim whose run has not written anything yet. */
  public Optional<RunInfo> info() {
    return isBareClaim() ? Optional.empty() : read(RunInfo.FILE, RunInfo.class, RunInfo.FORMAT);
  }

  public Optional<VerifyFile> verdicts() {
    return read(VerifyFile.FILE, VerifyFile.class, VerifyFile.FORMAT);
  }

  public Optional<BenchFile> benchmarks() {
    return read(BenchFile.FILE, BenchFile.class, BenchFile.FORMAT);
  }

  public Counterexample counterexample(String relative) {
    return JsonFiles.read(resolve(relative), Counterexample.class, Counterexample.FORMAT);
  }

  private boolean isBareClaim() {
    return path.resolve(RunInfo.FILE).toFile().length() == 0;
  }

  private <T> Optional<T> read(String name, Class<T> type, int format) {
    Path file = path.resolve(name);
    return Files.exists(file) ? Optional.of(JsonFiles.read(file, type, format)) : Optional.empty();
  }

  private static boolean claim(Path path) {
    try {
      Files.createDirectories(path);
    } catch (IOException e) {
      throw new RunFormatException(
          "cannot create the folder " + path + ": " + WholeFile.reason(e) + ELSEWHERE, e);
    }
    try {
      Files.createFile(path.resolve(RunInfo.FILE));
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    } catch (IOException e) {
      throw new RunFormatException(
          "cannot write in " + path + ": " + WholeFile.reason(e) + ELSEWHERE, e);
    }
  }
}
