package dev.lockbench.verify.zoo;

/** One dead node fails the quorum. */
interface OneDeadNode {
  /** Safe, but three servers that must all be up fail more often than one. */
  final class Faulty extends QuorumLock {
    @Override
    boolean isWon(int granted, int answered) {
      return answered == nodes.size() && super.isWon(granted, answered);
    }
  }

  /** A node that fails only counts as a refusal. */
  final class Twin extends QuorumLock {}
}
