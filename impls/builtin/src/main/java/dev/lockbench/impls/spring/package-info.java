/** Adapters for Spring Integration's RedisLockRegistry. */
@NullMarked
package dev.lockbench.impls.spring;

import org.jspecify.annotations.NullMarked;
