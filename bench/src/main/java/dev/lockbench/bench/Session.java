package dev.lockbench.bench;

import dev.lockbench.bench.worker.Address;
import dev.lockbench.bench.worker.Board;
import dev.lockbench.bench.worker.Connect;
import dev.lockbench.bench.worker.Disconnect;
import dev.lockbench.bench.worker.JmhJson;
import dev.lockbench.bench.worker.Request;
import dev.lockbench.bench.worker.Slice;
import dev.lockbench.bench.workload.Workload;
import dev.lockbench.testbed.proxy.Link;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A workload's clients, connected in one or more forks that are driven in step. */
final class Session {
  private final Workload workload;
  private final List<Fork> forks;
  private final Duration patience;
  private final Board board;

  /** Connects the clients, through {@code link} if there is one. */
  Session(
      Subject subject,
      Workload workload,
      List<Fork> forks,
      Optional<Link> link,
      String keyPrefix,
      Duration patience)
      throws ForkException, InterruptedException {
    this.workload = workload;
    this.forks = forks;
    this.patience = patience;
    Site site = subject.site();
    List<Address> clients =
        IntStream.range(0, workload.clients())
            .mapToObj(
                client ->
                    subject.isCeiling() ? site.ceilingAddress(client, link) : site.address(link))
            .toList();
    try {
      Path file = Files.createTempFile("lockbench-", ".board");
      try {
        board = new Board(file, workload.allKeys());
        for (int i = 0; i < forks.size(); i++) {
          int first = i * clients.size() / forks.size();
          List<Address> share =
              List.copyOf(clients.subList(first, (i + 1) * clients.size() / forks.size()));
          forks.get(i).send(new Connect(workload, first, share, keyPrefix, file.toString()));
        }
        answers(Boolean.class, Subject.START_LIMIT.plusSeconds(workload.clients()));
      } finally {
        file.toFile().delete(); // The mappings outlive the name.
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write a temporary file: " + e.getMessage(), e);
    }
  }

  Workload workload() {
    return workload;
  }

  /** Runs a stretch of load that is meant to last {@code time}. */
  Slice run(Request<Slice> load, Duration time) throws ForkException, InterruptedException {
    board.reset();
    forks.forEach(fork -> fork.send(load));
    // A call may begin as the time ends, and another just before that one returns.
    Duration lastCalls = workload.maxWait().plus(workload.hold()).multipliedBy(2);
    return Slice.merge(answers(Slice.class, time.plus(lastCalls).plus(patience)));
  }

  /** JMH's JSON from each fork. */
  List<byte[]> jmhJson() throws ForkException, InterruptedException {
    forks.forEach(fork -> fork.send(new JmhJson()));
    return answers(byte[].class, patience);
  }

  void disconnect() throws ForkException, InterruptedException {
    forks.forEach(fork -> fork.send(new Disconnect()));
    answers(Boolean.class, patience);
  }

  private <A extends Serializable> List<A> answers(Class<A> type, Duration limit)
      throws ForkException, InterruptedException {
    List<A> answers = new ArrayList<>();
    for (Fork fork : forks) {
      answers.add(fork.answer(type, limit));
    }
    return answers;
  }
}
