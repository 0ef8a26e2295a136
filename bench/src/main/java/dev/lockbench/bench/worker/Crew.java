package dev.lockbench.bench.worker;

import com.sun.management.OperatingSystemMXBean;
import dev.lockbench.bench.workload.Workload;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.openjdk.jmh.results.RunResult;

/** The contenders that one fork has in a cell. */
final class Crew {
  final Workload workload;
  final Board board;
  final List<Contender> contenders;

  /** What JMH made of each measured iteration. */
  final List<RunResult> measured = new ArrayList<>();

  Crew(Workload workload, Board board, List<Contender> contenders) {
    this.workload = workload;
    this.board = board;
    this.contenders = contenders;
  }

  /** Lets {@code driver} run the contenders, and reports what they and the machine did. */
  Slice observe(Duration hold, Callable<?> driver) throws Exception {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    contenders.forEach(contender -> contender.begin(hold));
    double unused = system.getCpuLoad(); // Each reading covers the time since the last.
    long compiling = compiler.getTotalCompilationTime();
    long cpu = system.getProcessCpuTime();
    long start = System.nanoTime();

    driver.call();

    double nanos = (double) (System.nanoTime() - start);
    Slice.Usage usage =
        new Slice.Usage(
            (system.getProcessCpuTime() - cpu) / nanos / system.getAvailableProcessors(),
            system.getCpuLoad(),
            (compiler.getTotalCompilationTime() - compiling) * 1e6 / nanos);
    Tally total = new Tally();
    contenders.forEach(contender -> total.add(contender.tally()));
    return new Slice(total, contenders.stream().map(each -> each.tally().granted).toList(), usage);
  }
}
