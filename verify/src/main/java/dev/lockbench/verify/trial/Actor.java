package dev.lockbench.verify.trial;

import dev.lockbench.loader.Instance;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** One thread of a client. It does what it is told in order, and watches its hold in between. */
final class Actor {
  private final Scene scene;
  private final Caller caller;
  private final Thread thread;
  private final BlockingQueue<Consumer<Caller>> orders = new LinkedBlockingQueue<>();
  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile boolean stopped;

  Actor(String name, Contender contender, Instance instance, Scene scene) {
    this.scene = scene;
    this.caller = new Caller(name, contender, instance.client(), scene);
    this.thread = instance.newThread(this::work);
    thread.setDaemon(true);
    thread.start();
  }

  Caller caller() {
    return caller;
  }

  void order(Consumer<Caller> task) {
    unfinished.incrementAndGet();
    orders.add(task);
  }

  boolean isIdle() {
    return unfinished.get() == 0;
  }

  void stop() {
    stopped = true;
    thread.interrupt();
  }

  private void work() {
    Duration watch = scene.limits.traits().renews() ? scene.limits.hiccup() : Duration.ofDays(1);
    while (!stopped) {
      try {
        Consumer<Caller> task = orders.poll(watch.toNanos(), TimeUnit.NANOSECONDS);
        if (task == null) {
          caller.watchHold();
        } else {
          task.accept(caller);
          unfinished.decrementAndGet();
          scene.bell.ring();
        }
      } catch (InterruptedException stopping) {
        // The loop's condition decides.
      }
    }
  }
}
