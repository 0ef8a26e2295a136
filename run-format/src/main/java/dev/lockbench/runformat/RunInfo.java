package dev.lockbench.runformat;

import java.util.List;
import java.util.Map;

/**
 * {@code run.json}: how a run was made. Written when it starts and again when it ends.
 *
 * @param started an ISO-8601 instant
 * @param commandLine without passwords
 * @param complete false if the run was interrupted or is still going
 * @param strategies every strategy that the run set out to cover
 * @param environment machine, JVM, server and settings, as labels and values
 * @param crossCheck one sentence on whether Knossos checked the histories, and what it found
 */
public record RunInfo(
    int format,
    String started,
    String commandLine,
    boolean complete,
    List<String> strategies,
    Map<String, String> environment,
    String crossCheck) {
  public static final String FILE = "run.json";
  public static final int FORMAT = 1;
}
