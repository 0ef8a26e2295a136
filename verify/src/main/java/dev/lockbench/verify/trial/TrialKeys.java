package dev.lockbench.verify.trial;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/** Gives each trial of a run a key of its own. */
final class TrialKeys {
  private static final Pattern ANY_KEY = Pattern.compile("lockbench-[0-9a-f]{12}-[0-9]{6}");

  final String runId =
      "lockbench-" + UUID.randomUUID().toString().substring(0, 13).replace("-", "");
  private final AtomicInteger issued = new AtomicInteger();

  /** Whether these words name a trial's key, and not this one. */
  static boolean nameOnlyOthers(List<String> words, String key) {
    return words.stream().anyMatch(ANY_KEY.asPredicate())
        && words.stream().noneMatch(word -> word.contains(key));
  }

  /** Of one width, so that no trial's key is part of another's. */
  String next() {
    return "%s-%06d".formatted(runId, issued.incrementAndGet());
  }

  int issued() {
    return issued.get();
  }
}
