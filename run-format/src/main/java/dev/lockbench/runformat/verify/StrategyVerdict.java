package dev.lockbench.runformat.verify;

import java.util.List;

/**
 * What verifying one strategy on one topology found.
 *
 * @param missing why the grade is inconclusive; otherwise empty
 * @param notes library versions and changed defaults, as the strategy states them
 * @param histories paths in the run folder of Jepsen histories for the lease model
 */
public record StrategyVerdict(
    String name,
    String description,
    String topology,
    Grade grade,
    List<String> missing,
    List<Cell> cells,
    Coverage coverage,
    List<String> notes,
    List<String> histories,
    long seed,
    double seconds) {}
