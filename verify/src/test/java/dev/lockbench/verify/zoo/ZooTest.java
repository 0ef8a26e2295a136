package dev.lockbench.verify.zoo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Cell;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Grade;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.Verdict;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The explorer, which knows none of the zoo's locks, catches each bug and clears each twin. */
class ZooTest {
  /** With -Dzoo=NAME, only the locks whose names match that pattern. */
  private static final List<Exhibit> EXHIBITS =
      Exhibit.ALL.stream()
          .filter(
              exhibit ->
                  Exhibit.nameOf(exhibit.faulty())
                      .matches(".*(" + System.getProperty("zoo", "") + ").*"))
          .toList();

  private static final Path RUNS = Path.of("target", "zoo");

  private final Testbed testbed = Testbeds.local();
  private ExecutorService threads;

  @AfterEach
  void stopServers() {
    threads.shutdownNow();
    testbed.close();
  }

  @TestFactory
  List<DynamicTest> eachBugShowsInItsCellAndItsTwinsDoesNot() {
    threads = Executors.newFixedThreadPool(6);
    List<DynamicTest> tests = new ArrayList<>();
    for (Exhibit exhibit : EXHIBITS) {
      tests.add(
          test(
              exhibit.faulty(),
              Set.of(exhibit.fault()),
              verdict -> assertCell(exhibit, verdict, Verdict.VIOLATED)));
    }
    byTwin()
        .forEach(
            (twin, exhibits) ->
                tests.add(
                    test(
                        twin,
                        exhibits.stream().map(Exhibit::fault).collect(toSet()),
                        verdict -> {
                          assertThat(verdict.cells()).filteredOn(Cell::breaksLock).isEmpty();
                          // A busy machine may leave a cell open; the soak test wants it held.
                          exhibits.forEach(
                              exhibit ->
                                  assertCell(exhibit, verdict, Verdict.HELD, Verdict.INCONCLUSIVE));
                        })));
    return tests;
  }

  @TestFactory
  @Tag("soak")
  List<DynamicTest> everyTwinEarnsAGrade() {
    threads = Executors.newFixedThreadPool(2);
    List<DynamicTest> tests = new ArrayList<>();
    byTwin()
        .forEach(
            (twin, exhibits) ->
                tests.add(
                    test(
                        twin,
                        EnumSet.allOf(Fault.class),
                        verdict -> {
                          assertThat(verdict.cells()).filteredOn(Cell::breaksLock).isEmpty();
                          assertThat(verdict.grade())
                              .as("missing: %s", verdict.missing())
                              .isIn(Grade.LEASE_SAFE, Grade.FENCED);
                          exhibits.forEach(exhibit -> assertCell(exhibit, verdict, Verdict.HELD));
                        })));
    return tests;
  }

  private static Map<Class<? extends LockStrategy>, List<Exhibit>> byTwin() {
    return EXHIBITS.stream().collect(groupingBy(Exhibit::twin, LinkedHashMap::new, toList()));
  }

  /** Starts verifying at once, beside others, since trials mostly wait for leases. */
  private DynamicTest test(
      Class<? extends LockStrategy> lock, Set<Fault> faults, Consumer<StrategyVerdict> check) {
    Future<StrategyVerdict> verdict =
        threads.submit(
            () -> {
              StrategyVerdict first = verify(lock, faults);
              return first.grade() != Grade.BROKEN && isOpen(lock, first)
                  ? verify(lock, faults)
                  : first;
            });
    return dynamicTest(Exhibit.nameOf(lock), () -> check.accept(verdict.get()));
  }

  /** A busy machine may leave cells open. Only that earns a second try, never a wrong verdict. */
  private static boolean isOpen(Class<? extends LockStrategy> lock, StrategyVerdict verdict) {
    return EXHIBITS.stream()
        .filter(exhibit -> exhibit.faulty() == lock || exhibit.twin() == lock)
        .anyMatch(exhibit -> cellOf(exhibit, verdict).verdict() == Verdict.INCONCLUSIVE);
  }

  private StrategyVerdict verify(Class<? extends LockStrategy> lock, Set<Fault> faults)
      throws InterruptedException {
    try (LoadedStrategy strategy = Strategies.load(lock, Map.of())) {
      RunFolder folder = RunFolder.createUnder(RUNS.resolve(Exhibit.nameOf(lock)));
      StrategyVerdict verdict =
          new Verifier(testbed)
              .verify(strategy, Exploration.core().withFaults(faults), folder, Observer.NONE);
      folder.write("verdict.json", verdict);
      return verdict;
    }
  }

  private static void assertCell(Exhibit exhibit, StrategyVerdict verdict, Verdict... expected) {
    Cell cell = cellOf(exhibit, verdict);
    assertThat(cell.verdict()).as("%s (see %s)", cell.describe(), RUNS).isIn(List.of(expected));
  }

  private static Cell cellOf(Exhibit exhibit, StrategyVerdict verdict) {
    return verdict.cells().stream()
        .filter(cell -> cell.fault() == exhibit.fault() && cell.property() == exhibit.property())
        .findFirst()
        .orElseThrow();
  }
}
