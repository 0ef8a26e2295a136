package dev.lockbench.cli;

import dev.lockbench.loader.LoadedStrategy;
import dev.lockbench.loader.Strategies;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The strategies that a command works on, loaded. */
record Lineup(List<LoadedStrategy> strategies) implements AutoCloseable {
  static Lineup load(List<String> arguments, StrategyOptions options) {
    Lineup lineup = new Lineup(new ArrayList<>());
    try {
      arguments.stream()
          .distinct()
          .forEach(argument -> lineup.strategies.add(Strategies.load(options.spec(argument))));
      if (Set.copyOf(lineup.names()).size() < lineup.strategies.size()) {
        throw new IllegalArgumentException(
            "two strategies have the same name, so their results could not be told apart: "
                + String.join(", ", lineup.names()));
      }
    } catch (RuntimeException e) {
      lineup.close();
      throw e;
    }
    return lineup;
  }

  List<String> names() {
    return strategies.stream().map(LoadedStrategy::name).toList();
  }

  @Override
  public void close() {
    strategies.forEach(LoadedStrategy::close);
  }
}
