package dev.lockbench.loader.isolation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The machine that a thread works for. A new thread stays with its creator's machine, unless it is
 * for a pool that all machines share: there one machine's clock would reach the others.
 */
final class CurrentMachine extends InheritableThreadLocal<@Nullable Machine> {
  private static final List<String> SHARED_POOLS = Table.lines("shared-pools.txt");
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** Runs on the creating thread, so the stack shows who wants the new one. */
  @Override
  protected @Nullable Machine childValue(@Nullable Machine parent) {
    return parent == null || STACK.walk(frames -> frames.anyMatch(CurrentMachine::isShared))
        ? null
        : parent;
  }

  private static boolean isShared(StackWalker.StackFrame frame) {
    return Table.hasPrefixOf(SHARED_POOLS, frame.getClassName())
        || (frame.getMethodName().equals("<clinit>")
            && !(frame.getDeclaringClass().getClassLoader() instanceof MachineLoader));
  }
}
