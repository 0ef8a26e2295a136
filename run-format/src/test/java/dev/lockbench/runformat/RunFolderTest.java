package dev.lockbench.runformat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunFolderTest {
  @TempDir Path parent;

  @Test
  void runsThatStartTogetherGetAFolderEach() {
    assertThat(Stream.of(1, 2, 3, 4).parallel().map(run -> RunFolder.createUnder(parent)))
        .doesNotHaveDuplicates();
  }

  @Test
  void anEarlierRunIsNeverOverwritten() {
    RunFolder.create(parent);
    assertThatThrownBy(() -> RunFolder.create(parent)).hasMessageContaining("holds another run");
  }

  @Test
  void aFailedWriteFreesTheFolderOnlyIfTheRunHasWrittenNothing() {
    Object unwritable = new Object();
    RunFolder first = RunFolder.create(parent);
    assertThatThrownBy(() -> first.write(RunInfo.FILE, unwritable))
        .hasMessageContaining("cannot write");

    RunFolder second = RunFolder.create(parent);
    second.write(RunInfo.FILE, "begun");
    assertThatThrownBy(() -> second.write(RunInfo.FILE, unwritable))
        .hasMessageContaining("cannot write");
    assertThatThrownBy(() -> RunFolder.create(parent)).hasMessageContaining("holds another run");
  }

  @Test
  void aClaimedFolderOpensWithNothingInIt() {
    RunFolder.create(parent);
    assertThat(RunFolder.open(parent).info()).isEmpty();
    assertThat(RunFolder.open(parent).verdicts()).isEmpty();
  }

  @Test
  void anEmptiedResultFileIsNotMistakenForAnAbsentOne() throws IOException {
    Files.createFile(parent.resolve("verify.json"));
    assertThatThrownBy(() -> RunFolder.create(parent).verdicts())
        .hasMessageContaining("verify.json is empty");
  }

  @Test
  void noPathLeadsOutOfTheFolder() {
    RunFolder folder = RunFolder.create(parent.resolve("run"));
    for (String path :
        new String[] {"../other.json", "a/../../run2/x", parent.resolve("x").toString()}) {
      assertThatThrownBy(() -> folder.counterexample(path))
          .hasMessageContaining("lies outside the run folder");
    }
  }

  @Test
  void aWrongPlaceIsNamed() throws IOException {
    Path file = Files.createFile(parent.resolve("file"));
    assertThatThrownBy(() -> RunFolder.open(parent.resolve("none")))
        .hasMessageContaining("none does not exist");
    assertThatThrownBy(() -> RunFolder.open(parent)).hasMessageContaining("it has no run.json");
    assertThatThrownBy(() -> RunFolder.create(file))
        .hasMessageEndingWith("is a file, not a folder; choose a different --out");
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(parent.resolve("file"), "old");
    assertThatThrownBy(
            () ->
                WholeFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .hasMessage(
            "cannot write "
                + file
                + ": No space left on device; make room there, or choose another place");
    assertThat(file).hasContent("old");
    assertThat(parent.toFile().list()).containsExactly("file");
  }
}
