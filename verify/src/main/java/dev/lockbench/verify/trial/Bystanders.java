package dev.lockbench.verify.trial;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Clients that came through a trial untouched, kept for the next. Starting a client is most of a
 * trial's work, and of three only one meets a fault.
 */
final class Bystanders {
  /** More would only hold on to threads and processes. */
  private static final int MOST_PER_LEASE = 24;

  private final Map<Duration, Deque<Client>> idle = new HashMap<>();

  /** Some libraries fix the lease when they connect. */
  synchronized Optional<Client> borrow(Duration lease) {
    return Optional.ofNullable(idle.getOrDefault(lease, new ArrayDeque<>()).pollLast());
  }

  /** Whether there was room for it. */
  synchronized boolean keep(Duration lease, Client client) {
    Deque<Client> same = idle.computeIfAbsent(lease, any -> new ArrayDeque<>());
    return same.size() < MOST_PER_LEASE && same.add(client);
  }

  synchronized void closeAll() {
    idle.values().forEach(clients -> clients.forEach(Client::close));
    idle.clear();
  }
}
