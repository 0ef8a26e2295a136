package dev.lockbench.runformat.bench;

import java.util.List;

/**
 * How evenly the grants were shared among the threads.
 *
 * @param index Jain's index: 1 when all got the same, 1/n when one of n got everything
 * @param leastShare the grants of the worst-served thread over the mean: 0 means that it starved
 * @param grantsByThread client by client, thread by thread
 */
public record Fairness(double index, double leastShare, List<Long> grantsByThread) {}
