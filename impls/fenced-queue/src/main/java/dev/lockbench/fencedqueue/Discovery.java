package dev.lockbench.fencedqueue;

import dev.lockbench.fencedqueue.driver.Address;
import dev.lockbench.fencedqueue.driver.Driver;
import dev.lockbench.fencedqueue.driver.Driver.Wire;
import dev.lockbench.fencedqueue.driver.ErrorReply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Masters that are found by asking other servers. It asks a different one each time, so that one
 * with an old view cannot mislead it for good.
 */
abstract class Discovery implements Masters {
  private final Driver driver;
  private final Duration timeout;
  private final Background background;
  private final AtomicInteger suspicions = new AtomicInteger();
  private final AtomicInteger nextInformant = new AtomicInteger();

  Discovery(Driver driver, Duration timeout, Background background) {
    this.driver = driver;
    this.timeout = timeout;
    this.background = background;
  }

  abstract List<Address> informants();

  abstract String[] question();

  abstract void learn(List<?> answer, Address informant);

  /** Asks until one answers, or throws the last failure. */
  final void discover(Duration patience) {
    List<Address> informants = informants();
    for (int left = informants.size() - 1; ; left--) {
      try {
        ask(
            informants.get(Math.floorMod(nextInformant.getAndIncrement(), informants.size())),
            patience);
        return;
      } catch (RuntimeException e) {
        if (left == 0 || background.isClosing()) {
          throw e;
        }
      }
    }
  }

  private void ask(Address informant, Duration patience) {
    try (Wire wire = driver.open(informant, patience)) {
      Object reply = wire.exchange(List.<String[]>of(question()), patience).get(0);
      if (!(reply instanceof List<?> answer) || answer.isEmpty() || answer.get(0) == null) {
        String problem =
            reply instanceof ErrorReply error ? error.text() : "it knows no such master";
        throw new IllegalStateException(informant + ": " + problem);
      }
      learn(answer, informant);
    }
  }

  /** However many requests fail at once, one thread asks, and once more if they go on failing. */
  @Override
  public final void suspect() {
    if (!background.isClosing() && suspicions.getAndIncrement() == 0) {
      background.run(this::rediscover);
    }
  }

  private void rediscover() {
    int handled;
    do {
      handled = suspicions.get();
      try {
        discover(timeout);
      } catch (RuntimeException nobodyAnswered) {
        // The old answer stays. If it is wrong, requests fail and bring us back here.
      }
    } while (suspicions.addAndGet(-handled) > 0 && !background.isClosing());
  }
}
