package dev.lockbench.fencedqueue;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Lets one thread at a time hold or ask Redis for each key. The others wait here, in order, and
 * cost Redis nothing.
 */
final class LocalQueues {
  /** How a wait here ended. */
  sealed interface Turn {}

  /** The thread is at the front, and must {@link #leave} or {@link #handOver} later. */
  record AskRedis() implements Turn {}

  /** The thread is at the front and has its predecessor's lock. */
  record HandedOver(FencedHold hold) implements Turn {}

  record GaveUp() implements Turn {}

  /** Whoever completes the turn first decides: the predecessor, or the waiter by giving up. */
  private record Waiter(Duration lease, CompletableFuture<Turn> turn) {}

  /** A key is present while a thread is at its front. Queues change only inside compute. */
  private final ConcurrentHashMap<String, ArrayDeque<Waiter>> behindFront =
      new ConcurrentHashMap<>();

  Turn awaitTurn(String key, Duration lease, Deadline waitEnds) throws InterruptedException {
    var waiter = new Waiter(lease, new CompletableFuture<>());
    behindFront.compute(
        key,
        (k, queue) -> {
          if (queue == null) {
            waiter.turn().complete(new AskRedis());
            return new ArrayDeque<>(0);
          }
          queue.add(waiter);
          return queue;
        });
    try {
      return waiter.turn().get(waitEnds.nanosLeft(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException e) {
      giveUp(key, waiter);
    } catch (InterruptedException e) {
      if (giveUp(key, waiter)) {
        throw e;
      }
      Thread.currentThread().interrupt();
    }
    return waiter.turn().join();
  }

  private boolean giveUp(String key, Waiter waiter) {
    behindFront.computeIfPresent(
        key,
        (k, queue) -> {
          queue.remove(waiter);
          return queue;
        });
    return waiter.turn().complete(new GaveUp());
  }

  /** Gives the next waiter a hold, if there is one and it wants the same lease. */
  boolean handOver(String key, Duration lease, FencedHold hold) {
    var turn = new HandedOver(hold);
    Waiter[] served = new Waiter[1];
    behindFront.computeIfPresent(
        key,
        (k, queue) -> {
          Waiter next = queue.peek();
          if (next != null && next.lease().equals(lease)) {
            served[0] = queue.poll();
          }
          return queue;
        });
    return served[0] != null && served[0].turn().complete(turn);
  }

  /** The thread at the front is done, and the next must ask Redis. */
  void leave(String key) {
    behindFront.computeIfPresent(
        key,
        (k, queue) -> {
          for (Waiter next = queue.poll(); next != null; next = queue.poll()) {
            if (next.turn().complete(new AskRedis())) {
              return queue;
            }
          }
          return null;
        });
  }
}
