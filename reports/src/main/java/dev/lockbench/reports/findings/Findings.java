package dev.lockbench.reports.findings;

import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.Shell;
import dev.lockbench.runformat.bench.BenchFile;
import dev.lockbench.runformat.verify.VerifyFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A run's files, joined by strategy and topology. A file that the run did not write reads as empty.
 *
 * @param headline the workload whose figures stand beside the grades; empty without benchmarks
 * @param candidates best grade first, and the fastest first within a grade
 */
public record Findings(
    RunFolder folder,
    Optional<RunInfo> info,
    VerifyFile verify,
    BenchFile bench,
    String headline,
    List<Candidate> candidates) {

  public static Findings read(RunFolder folder) {
    VerifyFile verify =
        folder.verdicts().orElse(new VerifyFile(VerifyFile.FORMAT, List.of(), List.of()));
    BenchFile bench =
        folder
            .benchmarks()
            .orElse(new BenchFile(BenchFile.FORMAT, List.of(), List.of(), List.of()));
    String headline = Workloads.headline(bench);
    List<Candidate> candidates =
        Candidate.join(verify, bench).stream()
            .sorted(
                Comparator.comparing(Candidate::standing)
                    .thenComparingDouble(one -> -one.rate(headline)))
            .toList();
    return new Findings(folder, folder.info(), verify, bench, headline, candidates);
  }

  public boolean complete() {
    return info.map(RunInfo::complete).orElse(false);
  }

  public List<Candidate> verified() {
    return candidates.stream().filter(one -> one.verdict().isPresent()).toList();
  }

  public Optional<Candidate> candidate(String name, String topology) {
    return candidates.stream().filter(one -> one.is(name, topology)).findFirst();
  }

  /** The strategies that the run set out to cover and has no result for. */
  public List<String> unreached() {
    return info.map(RunInfo::strategies).orElse(List.of()).stream()
        .filter(name -> candidates.stream().noneMatch(one -> one.name().equals(name)))
        .toList();
  }

  /** The command that runs a counterexample again, safe to paste into a POSIX shell. */
  public String replayCommand(String counterexample) {
    String path = folder.resolve(counterexample).toString().replaceFirst("^[-@]", "./$0");
    return "lockbench replay " + Shell.word(path);
  }
}
