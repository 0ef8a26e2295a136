package dev.lockbench.reports.html;

import dev.lockbench.reports.findings.Findings;
import dev.lockbench.reports.findings.Mark;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Counterexample;
import dev.lockbench.runformat.verify.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The counterexamples of a page, each packed by itself so that only an opened one is unpacked. */
final class Timelines {
  /** With the rest of the page, this keeps a report under 5 MB. */
  private static final int MAX_BYTES = 3_650_000;

  /** {@code data} is empty if there was no room for it. */
  record Packed(String path, String replay, String data) {}

  /** Leaves out how to load the strategy: its parameters may be secret, and the page is shared. */
  private record Shown(String sentence, Timeline timeline) {}

  private Timelines() {}

  /** The gravest get room first, and each cell's first counterexample before any second. */
  static List<Packed> pack(Findings findings) {
    List<Cell> cells =
        findings.candidates().stream()
            .flatMap(one -> one.cells().stream())
            .sorted(Comparator.comparing(Mark::of))
            .toList();
    List<String> paths =
        Stream.concat(
                cells.stream().flatMap(cell -> Stream.ofNullable(cell.counterexample())),
                cells.stream().flatMap(cell -> cell.counterexamples().stream()))
            .distinct()
            .toList();
    List<String> data =
        paths.parallelStream().map(path -> pack(findings.folder().counterexample(path))).toList();
    List<Packed> packed = new ArrayList<>();
    int room = MAX_BYTES;
    for (int i = 0; i < paths.size(); i++) {
      String fitting = data.get(i).length() <= room ? data.get(i) : "";
      room -= fitting.length();
      packed.add(new Packed(paths.get(i), findings.replayCommand(paths.get(i)), fitting));
    }
    return packed;
  }

  private static String pack(Counterexample found) {
    return Embedded.pack(new Shown(found.sentence(), found.timeline()));
  }
}
