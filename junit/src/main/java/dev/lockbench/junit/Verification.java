package dev.lockbench.junit;

import dev.lockbench.api.LockStrategy;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.RunInfo;
import dev.lockbench.runformat.verify.Requirements;
import dev.lockbench.runformat.verify.StrategyVerdict;
import dev.lockbench.runformat.verify.VerifyFile;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.verify.Verifier;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A finished run, in a folder that {@code lockbench report} and {@code replay} can read. */
record Verification(StrategyVerdict verdict, RunFolder folder) {
  private static final Observer INTRODUCTION =
      new Observer() {
        @Override
        public void introduced(String commandsAndKeys) {
          System.out.println(commandsAndKeys);
        }
      };

  static Verification of(
      Class<? extends LockStrategy> lock,
      Map<String, String> params,
      Exploration exploration,
      Requirements requirements,
      Supplier<Testbed> servers,
      Path parent) {
    String started = Instant.now().toString();
    try (LoadedStrategy strategy = Strategies.load(lock, params);
        Testbed testbed = servers.get()) {
      RunFolder folder = RunFolder.createUnder(parent.toAbsolutePath());
      StrategyVerdict verdict =
          new Verifier(testbed).verify(strategy, exploration, folder, INTRODUCTION);
      folder.write(
          VerifyFile.FILE,
          new VerifyFile(VerifyFile.FORMAT, requirements.labels(), List.of(verdict)));
      folder.write(
          RunInfo.FILE,
          new RunInfo(
              RunInfo.FORMAT,
              started,
              "LockTests.of(" + lock.getSimpleName() + ".class)",
              true,
              List.of(verdict.name()),
              Map.of("Server", testbed.description()),
              "Knossos did not cross-check this run."));
      return new Verification(verdict, folder);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while verifying " + lock.getName(), e);
    }
  }
}
