package dev.lockbench.bench.worker;

import dev.lockbench.api.LockClient;
import dev.lockbench.bench.workload.Workload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Connects this fork's share of a workload's clients.
 *
 * @param clients an address for each, starting with the workload's client {@code firstClient}
 */
public record Connect(
    Workload workload, int firstClient, List<Address> clients, String keyPrefix, String boardFile)
    implements Request<Boolean> {

  @Override
  public Boolean execute(Worker worker) throws Exception {
    Board board = new Board(Path.of(boardFile), workload.allKeys());
    String[] keys = new String[workload.allKeys()];
    Arrays.setAll(keys, key -> keyPrefix + key);
    List<Contender> contenders = new ArrayList<>();
    int index = firstClient * workload.threads();
    for (Address address : clients) {
      LockClient client = worker.connect(address, workload.lease());
      for (int thread = 0; thread < workload.threads(); thread++) {
        contenders.add(new Contender(index++, client, workload, keys, board));
      }
    }
    worker.employ(new Crew(workload, board, contenders));
    return true;
  }
}
