package dev.lockbench.linearizability.engine;

import dev.lockbench.linearizability.history.Call;
import dev.lockbench.linearizability.history.Calls;
import dev.lockbench.linearizability.model.Model;
import dev.lockbench.linearizability.model.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call that happened, although no order of the calls before it lets it.
 *
 * @param key null if the calls name none
 * @param refusals each state that the object could have been in, and why it refuses the call
 * @param context the calls that led there, in the order they were invoked
 * @param omitted how many more calls were open around the refused one
 * @param inPlainWords what happened, if the engine can say it better than the refusals do; else
 *     empty
 */
public record Counterexample(
    @Nullable Object key,
    Call refused,
    List<Refusal> refusals,
    List<Call> context,
    int omitted,
    String inPlainWords) {
  public Counterexample(
      @Nullable Object key, Call refused, List<Refusal> refusals, List<Call> context, int omitted) {
    this(key, refused, refusals, context, omitted, "");
  }

  /** A state before the refused call. */
  public record Refusal(String state, String why) {}

  /** Asks the model for its reasons. */
  public static <S> Counterexample of(
      Model<S> model, Calls calls, int refused, Collection<S> states, Context context) {
    List<Refusal> refusals = new ArrayList<>();
    for (S state : states) {
      if (model.step(state, model.relevant(calls.operation(refused)))
          instanceof Step.Refused<S> refusal) {
        refusals.add(new Refusal(model.describe(state), refusal.why()));
      }
    }
    refusals.sort(Comparator.comparing(Refusal::state));
    List<Call> shown = context.calls().stream().distinct().sorted().map(calls::get).toList();
    return new Counterexample(calls.key(), calls.get(refused), refusals, shown, context.omitted());
  }
}
