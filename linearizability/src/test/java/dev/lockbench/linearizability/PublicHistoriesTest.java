package dev.lockbench.linearizability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lockbench.linearizability.format.HistoryReader;
import dev.lockbench.linearizability.format.Tuples;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.search.SearchEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Histories of real systems, kept as MODEL/VERDICT/FILE under LOCKBENCH_HISTORIES. */
public class PublicHistoriesTest {
  @Test
  void eachGetsTheVerdictOfItsFolder() throws IOException {
    assertVerdicts(Checker::of);
  }

  @Test
  void theSearchAloneGivesTheSame() throws IOException {
    assertVerdicts(model -> Checker.stepping(model, new SearchEngine<>(model)));
  }

  public static void assertVerdicts(Function<Model<?>, Checker> checker) throws IOException {
    String folder = System.getenv("LOCKBENCH_HISTORIES");
    assumeTrue(folder != null && !folder.isBlank(), "LOCKBENCH_HISTORIES is not set");
    Path root = Path.of(folder);
    List<Path> files;
    try (Stream<Path> found = Files.walk(root)) {
      files = found.map(root::relativize).filter(file -> file.getNameCount() == 3).toList();
    }
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      Model<?> model = Models.byName().get(file.getName(0).toString());
      Result result =
          checker
              .apply(model)
              .check(HistoryReader.read(root.resolve(file), Tuples.DETECT), Histories.AMPLE);
      assertThat(result.verdict()).as("%s", file).isEqualTo(file.getName(1).toString());
    }
  }
}
