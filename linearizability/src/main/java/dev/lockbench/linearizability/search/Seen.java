package dev.lockbench.linearizability.search;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The configurations at one position, none of which dominates another. */
final class Seen {
  private @Nullable Config[] buckets = new Config[2];
  private int size;

  boolean dominates(Config config) {
    for (Config old = buckets[bucket(config)]; old != null; old = old.nextInBucket) {
      if (old.dominates(config)) {
        return true;
      }
    }
    return false;
  }

  /** Adds a configuration that none dominates, and drops those that it dominates. */
  void add(Config config) {
    drop(config, config::dominates);
    link(config);
    if (++size > buckets.length) {
      List<Config> all = all();
      buckets = new Config[4 * buckets.length];
      all.forEach(this::link);
    }
  }

  void remove(Config config) {
    drop(config, old -> old == config);
  }

  /** Its twins, except those that it would replace. */
  List<Config> twins(Config config) {
    List<Config> twins = new ArrayList<>();
    for (Config old = buckets[bucket(config)]; old != null; old = old.nextInBucket) {
      if (old.isTwin(config) && !config.dominates(old)) {
        twins.add(old);
      }
    }
    return twins;
  }

  List<Config> all() {
    List<Config> all = new ArrayList<>(size);
    for (Config first : buckets) {
      for (Config config = first; config != null; config = config.nextInBucket) {
        all.add(config);
      }
    }
    return all;
  }

  private void drop(Config neighbour, Predicate<Config> unwanted) {
    int bucket = bucket(neighbour);
    Config kept = null;
    for (Config old = buckets[bucket]; old != null; old = old.nextInBucket) {
      if (!unwanted.test(old)) {
        kept = old;
        continue;
      }
      if (kept == null) {
        buckets[bucket] = old.nextInBucket;
      } else {
        kept.nextInBucket = old.nextInBucket;
      }
      old.superseded = true;
      size--;
    }
  }

  private void link(Config config) {
    int bucket = bucket(config);
    config.nextInBucket = buckets[bucket];
    buckets[bucket] = config;
  }

  private int bucket(Config config) {
    return (config.usedHash ^ HashCommon.mix(config.state)) & (buckets.length - 1);
  }
}
