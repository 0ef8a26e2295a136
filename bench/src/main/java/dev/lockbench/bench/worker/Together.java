package dev.lockbench.bench.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Does a job for each item, all at once, each on a thread of its own. */
public final class Together {
  /** The job for one item. */
  public interface Job<T, R> {
    R apply(T item) throws Exception;
  }

  private Together() {}

  public static <T, R> List<R> map(List<T> items, Job<T, R> job)
      throws InterruptedException, ExecutionException {
    List<FutureTask<R>> tasks = new ArrayList<>();
    for (T item : items) {
      FutureTask<R> task = new FutureTask<>(() -> job.apply(item));
      Thread thread = new Thread(task, "lockbench-" + tasks.size());
      thread.setDaemon(true);
      thread.start();
      tasks.add(task);
    }
    List<R> results = new ArrayList<>();
    for (FutureTask<R> task : tasks) {
      results.add(task.get());
    }
    return results;
  }
}
