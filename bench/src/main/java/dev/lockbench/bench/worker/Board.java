package dev.lockbench.bench.worker;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * What a cell's threads share, in a mapped file so that they may be in different processes. Times
 * are readings of {@link System#nanoTime()}, which the processes of one machine have in common.
 */
public final class Board {
  private static final VarHandle WORD =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

  /** Each key has a cache line of its own, after one for the slice. */
  private static final int LINE = 64;

  private static final int ARRIVED = 0;
  private static final int START = 8;
  private static final int NEXT_REQUEST = 16;
  private static final int HOLDER = 0;
  private static final int RELEASED_AT = 8;

  private final ByteBuffer memory;

  public Board(Path file, int keys) throws IOException {
    try (FileChannel channel =
        FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      memory = channel.map(FileChannel.MapMode.READ_WRITE, 0, line(keys));
    }
  }

  /** Prepares for a slice. No thread may be running. */
  public void reset() {
    for (int word : new int[] {ARRIVED, START, NEXT_REQUEST}) {
      WORD.setVolatile(memory, word, 0L);
    }
  }

  /** Returns once this many threads have called it. */
  void meet(int threads) {
    long unused = (long) WORD.getAndAdd(memory, ARRIVED, 1L);
    while ((long) WORD.getVolatile(memory, ARRIVED) < threads) {
      Sleep.until(System.nanoTime() + 200_000);
    }
  }

  /** When the slice began, which is when this was first called. */
  long start() {
    boolean unused = WORD.compareAndSet(memory, START, 0L, System.nanoTime());
    return (long) WORD.getVolatile(memory, START);
  }

  /** Takes the next request of a fixed-rate schedule. */
  long nextRequest() {
    return (long) WORD.getAndAdd(memory, NEXT_REQUEST, 1L);
  }

  /** Signs in as the key's holder. Returns the ticket of one who has not signed out, or 0. */
  long enter(int key, long ticket) {
    return (long) WORD.getAndSet(memory, line(key) + HOLDER, ticket);
  }

  /** Signs out. Returns false if another holder has entered meanwhile. */
  boolean leave(int key, long ticket, long now) {
    WORD.setRelease(memory, line(key) + RELEASED_AT, now);
    return WORD.compareAndSet(memory, line(key) + HOLDER, ticket, 0L);
  }

  /** When a holder last signed out, or 0. */
  long releasedAt(int key) {
    return (long) WORD.getAcquire(memory, line(key) + RELEASED_AT);
  }

  private static int line(int key) {
    return (key + 1) * LINE;
  }
}
