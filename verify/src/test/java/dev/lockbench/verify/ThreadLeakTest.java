package dev.lockbench.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lockbench.api.Endpoints;
import dev.lockbench.api.Hold;
import dev.lockbench.api.LockClient;
import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import dev.lockbench.runformat.RunFolder;
import dev.lockbench.runformat.verify.Fault;
import dev.lockbench.testbed.Testbed;
import dev.lockbench.testbed.Testbeds;
import dev.lockbench.verify.explore.Exploration;
import dev.lockbench.verify.explore.Observer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ThreadLeakTest {
  private static final String FLOOD = "flood";

  @TempDir Path folder;

  /** Starts a thread for each client, and ends it on closing unless the param "leak" is set. */
  public static final class Threaded extends PlainLock {

    @Override
    public LockClient connect(Endpoints endpoints) {
      LockClient lock = super.connect(endpoints);
      Timer timer = new Timer("heartbeat", true);
      // A timer that nothing refers to would end when it is collected.
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              timer.cancel();
            }
          },
          Duration.ofMinutes(5).toMillis());
      return new LockClient() {
        @Override
        public Optional<Hold> tryAcquire(String key, Duration lease, Duration wait)
            throws Exception {
          return lock.tryAcquire(key, lease, wait);
        }

        @Override
        public void close() throws Exception {
          lock.close();
          if (!endpoints.params().containsKey("leak")) {
            timer.cancel();
          }
          if (endpoints.params().containsKey("flood")) {
            flood();
          }
        }
      };
    }

    /** Spread over many clients, and no further than just past the limit. */
    private static void flood() {
      for (int i = 0; i < 200 && Thread.activeCount() < 5600; i++) {
        new Thread(() -> LockSupport.parkNanos(Duration.ofMinutes(2).toNanos()), FLOOD).start();
      }
    }
  }

  @Test
  @Timeout(120)
  void onlyClientsThatLeaveThreadsBehindAreNoted() throws Exception {
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy leaky = Strategies.load(Threaded.class, Map.of("leak", ""));
        LoadedStrategy tidy = Strategies.load(Threaded.class, Map.of())) {
      Verifier verifier = new Verifier(testbed);
      notes(verifier, tidy);
      while (leaky.threadLeak().isEmpty()) {
        notes(verifier, leaky);
      }

      assertThat(notes(verifier, leaky))
          .singleElement()
          .asString()
          .contains("leaks threads", "\"heartbeat\"");
      assertThat(tidy.threadLeak()).isEmpty();
    }
  }

  @Test
  @Timeout(120)
  @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems allow fewer threads")
  void thousandsOfLeakedThreadsStopTheRun() {
    try (Testbed testbed = Testbeds.local();
        LoadedStrategy flooding = Strategies.load(Threaded.class, Map.of("flood", ""))) {
      assertThatThrownBy(
              () -> {
                while (true) {
                  notes(new Verifier(testbed), flooding);
                }
              })
          .hasMessageContainingAll("cannot be verified", "leaks threads", FLOOD);
    } finally {
      Thread.getAllStackTraces().keySet().stream()
          .filter(thread -> thread.getName().equals(FLOOD))
          .forEach(Thread::interrupt);
    }
  }

  private List<String> notes(Verifier verifier, LoadedStrategy strategy)
      throws InterruptedException {
    Exploration quick = Exploration.core().withFaults(Set.of(Fault.LOST_REQUEST));
    return verifier
        .verify(strategy, quick, RunFolder.createUnder(folder), Observer.NONE)
        .notes()
        .stream()
        .filter(note -> note.contains("threads"))
        .toList();
  }
}
