package dev.lockbench.junit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.api.Topology;
import dev.lockbench.runformat.Labelled;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.runformat.verify.Requirement;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.explore.Exploration;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * A JUnit test for each fault:
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicTest&gt; survivesFaults() {
 *   return LockTests.of(MyLock.class).stream();
 * }
 * </pre>
 *
 * <p>A violation fails with its counterexample, too little evidence fails too, and a fault that
 * does not apply to the lock is skipped.
 */
public final class LockTests {
  private final Class<? extends LockStrategy> lock;
  private final Map<String, String> params = new HashMap<>();
  private Requirements requirements = Requirements.parse(List.of());
  private List<Fault> faults = List.of(Fault.values());
  private Exploration exploration = Exploration.core();
  private Supplier<Testbed> servers = Testbeds::available;
  private Path out = Path.of("target", "lockbench");

  private LockTests(Class<? extends LockStrategy> lock) {
    this.lock = lock;
  }

  /** Tests that the lock is {@code lease-safe}, on Redis servers started for the purpose. */
  public static LockTests of(Class<? extends LockStrategy> lock) {
    return new LockTests(lock);
  }

  /** As {@code --require}: a grade, or cells such as {@code failover:exclusion}. */
  public LockTests require(String... required) {
    requirements = Requirements.parse(List.of(required));
    return this;
  }

  /** Only these faults, such as {@code pause}. */
  public LockTests faults(String... names) {
    faults =
        Arrays.stream(names)
            .map(name -> Labelled.parse("fault", name, List.of(Fault.values())))
            .toList();
    return this;
  }

  public LockTests topology(Topology topology) {
    exploration = exploration.withTopology(topology);
    return this;
  }

  /** Goes on with pairs of faults for this long. Without it, only the core schedules run. */
  public LockTests budget(Duration time) {
    exploration = exploration.withBudget(time);
    return this;
  }

  /** A setting that the lock reads from {@code Endpoints.params()}. */
  public LockTests param(String name, String value) {
    params.put(name, value);
    return this;
  }

  /** Runs this server program, not the one on the PATH. */
  public LockTests redisServer(Path program) {
    servers = () -> Testbeds.local(program);
    return this;
  }

  /** Runs Redis from this Docker image; needs Testcontainers among the test dependencies. */
  public LockTests image(String image) {
    servers = () -> Testbeds.docker(image);
    return this;
  }

  /** Where run folders go, if not under {@code target/lockbench}. */
  public LockTests out(Path parent) {
    out = parent;
    return this;
  }

  /** Verifies the lock under all the faults at once, then gives the test of each. */
  public Stream<DynamicTest> stream() {
    requirements.all().forEach(this::checkIsTested);
    List<FaultTest> tests =
        faults.stream()
            .distinct()
            .map(fault -> new FaultTest(fault, requirements))
            .filter(FaultTest::isRequired)
            .toList();
    if (tests.isEmpty()) {
      throw new IllegalArgumentException(
          "%s asks nothing of the chosen faults; add require(\"fenced\") or a cell such as require(\"failover:exclusion\")"
              .formatted(String.join(", ", requirements.labels())));
    }
    Set<Fault> needed = Set.copyOf(tests.stream().map(FaultTest::fault).toList());
    Verification run =
        Verification.of(lock, params, exploration.withFaults(needed), requirements, servers, out);
    return tests.stream().map(test -> dynamicTest(test.fault().label(), () -> test.check(run)));
  }

  private void checkIsTested(Requirement requirement) {
    if (requirement instanceof Requirement.CellHolds cell && !faults.contains(cell.fault())) {
      throw new IllegalArgumentException(
          "%s is required, but would not be tested; add \"%s\" to faults(...)"
              .formatted(cell.label(), cell.fault().label()));
    }
  }
}
