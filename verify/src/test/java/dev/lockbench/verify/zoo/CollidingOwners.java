package dev.lockbench.verify.zoo;

import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Owner values collide. The owner check then passes for a holder that outstayed its lease, and it
 * deletes its successor's key.
 */
@SuppressWarnings("deprecation") // Thread.threadId() is newer than Java 17.
interface CollidingOwners {
  /** Threads of different processes have the same ids. */
  final class ByThreadId extends SoundLock {
    @Override
    String newOwner() {
      return "thread-" + Thread.currentThread().getId();
    }
  }

  /** Two threads of one process share the value. */
  final class ByProcess extends SoundLock {
    private static final String PROCESS = UUID.randomUUID().toString();

    @Override
    String newOwner() {
      return PROCESS;
    }
  }

  /** Two machines' clocks can show the same millisecond at different moments. */
  final class ByClock extends SoundLock {
    @Override
    String newOwner() {
      return Long.toString(System.currentTimeMillis());
    }
  }

  /** On one machine, the process id and a counter together never repeat. */
  final class Twin extends SoundLock {
    private static final AtomicLong HOLDS = new AtomicLong();

    @Override
    String newOwner() {
      return ProcessHandle.current().pid() + ":" + HOLDS.incrementAndGet();
    }
  }
}
