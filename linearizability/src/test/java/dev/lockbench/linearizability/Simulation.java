package dev.lockbench.linearizability;

import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.history.Outcome;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;

/**
 * Clients that call a model at random. A call that the model refuses fails.
 *
 * @param unknown the share of calls whose outcome is lost; some of them take effect much later
 * @param lies the share of refused calls that are reported as ok; with none, the history is valid
 */
public record Simulation(int calls, int clients, double unknown, double lies) {
  private static final class Open {
    int call;
    Operation operation;
    Outcome outcome;
  }

  public <S> History run(Model<S> model, List<Operation> alphabet, long seed) {
    Random random = new Random(seed);
    History history = new History("seed " + seed);
    S state = model.initial();
    Open[] open = new Open[clients];
    long[] crashes = new long[clients];
    List<Operation> late = new ArrayList<>();
    for (int line = 1, completed = 0; completed < calls; line++) {
      int client = random.nextInt(clients);
      Open call = open[client];
      long process = client + crashes[client] * clients;
      if (call == null && history.size() < calls) {
        open[client] = new Open();
        open[client].call = history.invoke(process, null, line, OptionalLong.empty());
        open[client].operation = alphabet.get(random.nextInt(alphabet.size()));
      } else if (call != null && call.outcome == null) {
        Operation operation =
            model.relevant(new Operation(call.operation.f(), call.operation.value(), process));
        boolean lost = random.nextDouble() < unknown;
        boolean happened = false;
        if (lost && random.nextBoolean()) {
          late.add(operation);
        } else if (model.step(state, operation) instanceof Step.Next<S> next) {
          state = next.state();
          happened = true;
        }
        call.outcome =
            lost
                ? Outcome.INFO
                : happened || random.nextDouble() < lies ? Outcome.OK : Outcome.FAIL;
      } else if (call != null) {
        history.complete(call.call, call.operation, call.outcome, line, OptionalLong.empty());
        crashes[client] += call.outcome == Outcome.INFO ? 1 : 0;
        open[client] = null;
        completed++;
      }
      if (!late.isEmpty()
          && random.nextInt(20) == 0
          && model.step(state, late.remove(random.nextInt(late.size())))
              instanceof Step.Next<S> next) {
        state = next.state();
      }
    }
    return history;
  }
}
