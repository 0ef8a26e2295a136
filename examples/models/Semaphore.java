import dev.lockbench.linearizability.history.Operation;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;

/** A semaphore with two permits. The state is the number that are left. */
public final class Semaphore implements Model<Integer> {
  @Override
  public Integer initial() {
    return 2;
  }

  @Override
  public Step<Integer> step(Integer left, Operation operation) {
    return switch (operation.f()) {
      case "acquire" -> left > 0 ? Step.to(left - 1) : Step.refuse("no permit is left");
      case "release" -> left < 2 ? Step.to(left + 1) : Step.refuse("no permit is out");
      default -> throw new IllegalArgumentException("it knows acquire and release");
    };
  }
}
