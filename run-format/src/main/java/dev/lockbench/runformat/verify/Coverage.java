package dev.lockbench.runformat.verify;

/**
 * How much of the space of schedules was tried.
 *
 * @param boundaries the commands that faults were aimed at
 * @param core the schedules that a grade rests on
 * @param coreTried those of them that ran
 * @param pairs the further pairs of faults that there are
 * @param pairsTried those of them that the budget allowed
 * @param trials all trials, repeats and shrinking included
 */
public record Coverage(
    int boundaries, int core, int coreTried, int pairs, int pairsTried, int trials) {}
